print('[{"name": "made", "input": "-8 9"}]')
