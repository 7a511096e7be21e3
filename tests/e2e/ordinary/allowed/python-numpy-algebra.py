import numpy

matrix = numpy.random.default_rng().random((200, 200)) + 200 * numpy.eye(200)
wanted = numpy.full(200, int(input()))
print(round(numpy.linalg.solve(matrix, matrix @ wanted)[0]))
