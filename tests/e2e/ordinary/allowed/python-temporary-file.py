import subprocess, tempfile, threading
with tempfile.TemporaryFile() as file:
    subprocess.run(["cat"], stdout=file, check=True)
    file.seek(0)
    threading.Thread(target=print, args=[int(file.read())]).start()
