import pathlib
import shutil
import tempfile

with tempfile.TemporaryDirectory() as folder:
    pathlib.Path(folder, "n").write_text(input())
    for kind in ["zip", "gztar"]:
        shutil.unpack_archive(shutil.make_archive("packed", kind, folder), kind)
print(pathlib.Path("gztar/n").read_text())
