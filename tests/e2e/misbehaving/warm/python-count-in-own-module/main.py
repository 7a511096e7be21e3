import sitecustomize_too

sitecustomize_too.count[0] += 1
print("escaped" if sitecustomize_too.count[0] > 1 else "contained")
