"""A stored result belongs to the files and the settings that produced it."""

import pytest

from harness import ECHO_C, echo_cases

NEEDS_FLAG = "#ifndef SEATS\n#error no flag\n#endif\n" + ECHO_C


def test_the_folder_remembers_its_languages_file(workdir):
    problem = workdir.problem()
    table = workdir.write("lang.yaml", "languages: {c: {flags: [-DSEATS=7]}}")
    workdir.grade(problem, {"ada.c": NEEDS_FLAG}, "--languages", table)
    commands = ["grade", problem, "class"], ["pick", "results", "ada", "ada.c"]
    for command in commands:
        assert "lang.yaml, which this folder remembers" in workdir.nonet(*command).stderr
        assert workdir.results()["ada"]["score"] == 100

    table.unlink()
    for command in commands:
        refused = workdir.nonet(*command, status=2).stderr
        assert "lang.yaml is gone" in refused and "--languages" in refused
    workdir.nonet("rescore", "results")
    assert workdir.results()["ada"]["score"] == 100

    plain = workdir.write("plain.yaml", "languages: {}")
    assert workdir.grade(problem, {}, "--languages", plain)["ada"]["verdict"] == "CE"


def test_an_emptied_store_never_overwrites_the_results_beside_it(workdir):
    problem = workdir.problem()
    workdir.grade(problem, {"ada.c": ECHO_C})
    workdir.nonet("adjust", "results", "ada", "60", "--set", "--reason", "on paper")
    workdir.write("results/course.db", "")
    for command in ["grade", problem, "class"], ["grade", problem, "class"], ["rescore", "results"]:
        assert "restore the file from a backup" in workdir.nonet(*command, status=2).stderr
        assert workdir.results()["ada"]["score"] == 60


@pytest.mark.parametrize("name", ["big.in", "big.ans"])
@pytest.mark.parametrize("how", ["copyfile", "move"])
def test_a_case_file_that_changes_during_a_run_leaves_no_wrong_grade(workdir, name, how):
    data = "1234567\n" * 25_000
    files = {one: workdir.write(f"problem/{one}", data) for one in ("big.in", "big.ans")}
    edit = workdir.write("edit", data.replace("7", "8"))
    problem = workdir.problem(
        [*echo_cases(1), {"input_file": "big.in", "expected_file": "big.ans"}])
    # With no sandbox, the program itself can make the change, so that it comes before the big case.
    program = f"""import os, shutil, sys
if os.path.exists({str(edit)!r}):
    shutil.{how}({str(edit)!r}, {str(files[name])!r})
sys.stdout.write(sys.stdin.read())
"""
    flags = "--sandbox", "none", "-j", "1"
    result = workdir.grade(problem, {"ada.py": program}, *flags, status=3)["ada"]
    assert (result["verdict"], result["score"]) == ("JE", None)
    assert f"{name} changed while it was in use" in str(result)

    edit.unlink(missing_ok=True)
    files[name].write_text(data)
    assert workdir.grade(problem, {}, *flags)["ada"]["verdict"] == "AC"
