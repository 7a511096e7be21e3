import pathlib
import shutil

pathlib.Path("a").mkdir()
pathlib.Path("a/n").write_text(input())
shutil.copy("a/n", "a/m")
shutil.copytree("a", "b")
shutil.move("b/m", "c")
shutil.rmtree("a")
print(pathlib.Path("c").read_text())
