"""reversi-engine's commands, and what they make of bad input."""

import random
import re
import subprocess
from pathlib import Path

import pytest
import rules
from endgames import endgames
from programs import BUILD, ROOT, program, run

START = rules.Game().board
MOVE = r"([a-h][1-8]|pass)"
READERS = {
    "solve": rf"{MOVE} [-+]\d+ \d+",
    "rate --nodes 100": r"pass|([a-h][1-8]:[-+][\d.]+ ?)+",
    "move --level hard": MOVE,
}


@pytest.mark.parametrize("depth, leaves", [
    (0, 1),
    (9, 3005288),
    pytest.param(10, 24571284, marks=pytest.mark.unsanitized),
    pytest.param(11, 212258800, marks=pytest.mark.unsanitized),
])
def test_perft_matches_the_published_count(depth, leaves):
    assert run("engine", "perft", depth).stdout == f"{leaves}\n"


@pytest.mark.parametrize("arguments, cause", [
    ("", "expected a command"),
    ("dance", "unknown command 'dance'"),
    ("perft", "expected a DEPTH"),
    ("perft 21", "from 0 to 20"),
    ("solve extra", "unexpected argument 'extra'"),
    ("solve --level easy", "solve does not take --level"),
    ("rate --nodes 0", "--nodes must be"),
    ("move", "move needs --level"),
    ("move --level easy --depth 3", "move does not take --depth"),
    ("move --level master", "not 'master'"),
    ("move --level easy --seed x", "--seed must be"),
    ("gtp --depth 3", "both --depth and --exact"),
    ("gtp --level easy --depth 3 --exact 3", "either --level"),
    ("gtp --depth 0 --exact 3", "--depth must be"),
])
def test_wrong_usage_is_explained(arguments, cause):
    result = run("engine", *arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize("line, cause", [
    (f"{START[1:]} X", "63 characters"),
    (f"?{START[1:]} X", "square a1 is '?'"),
    (START, "the side to move"),
    (f"{START} Z", "the side to move"),
    (f"{START}\0 X", "NUL"),
    ("X" * 9000, "longer than"),
], ids=["short", "square", "no side", "bad side", "nul", "long"])
def test_a_bad_line_is_named_and_the_rest_are_answered(command, line, cause):
    good = endgames()[0].line
    result = run("engine", *command.split(), stdin=f"{good}\n{line}\n{good}\n")
    assert result.returncode == 1 and len(result.stdout.splitlines()) == 2
    assert "line 2: " in result.stderr and cause in result.stderr


def test_files_from_other_programs_are_read():
    text = f"\ufeff# a comment\r\n\r\n{endgames()[0].line[:66]}; A3:+14;\r\n"
    assert run("engine", "solve", stdin=text).stdout.split()[1] == "+14"


@pytest.mark.parametrize("board, score", [
    ("-" * 64, "+0"), ("X" * 64, "+64"), ("O" + "-" * 63, "-64"), ("XO" * 32, "+0"),
])
def test_a_finished_game_has_a_score_and_no_move(board, score):
    assert run("engine", "solve", stdin=f"{board} X\n").stdout.split()[:2] == ["pass", score]
    assert run("engine", "move", "--level=expert", stdin=f"{board} X\n").stdout == "pass\n"


@pytest.mark.parametrize("command", READERS)
def test_every_damaged_line_gets_one_answer_or_one_error(command):
    rng = random.Random(1)
    lines = []
    for endgame in endgames(most=10) * 10:
        line = list(endgame.line[:70])
        for _ in range(rng.randrange(4)):
            at = rng.randrange(1, len(line))
            line[at:at + rng.choice([0, 1, 1, 1, 5])] = rng.choice("XO-XO- \t\0%x;")
        lines.append("".join(line))
    result = run("engine", *command.split(), stdin="\n".join(lines))
    answers, errors = result.stdout.splitlines(), result.stderr.splitlines()
    assert result.returncode == 1 and len(answers) + len(errors) == len(lines)
    assert len(answers) > 200 and all(re.fullmatch(READERS[command], line) for line in answers)
    assert all(re.search(r"line \d+: \w", line) for line in errors)


def test_replay_agrees_with_the_independent_rules():
    rng = random.Random(2)
    games = [rules.Game() for _ in range(100)]
    for game in games:
        while not game.over and rng.random() > 0.005:
            game.play(rng.choice(rules.moves(game.position)))
    games = [game for game in games if game.transcript]
    result = run("engine", "replay", stdin="".join(f"{game.transcript}\n" for game in games))
    assert result.stdout.splitlines() == [
        f"{game.board.count('X')}-{game.board.count('O')} {game.board} "
        + ("-" if game.over else "X" if game.dark_to_move else "O") for game in games]


@pytest.mark.unsanitized
@pytest.mark.parametrize("command, mebibytes", [("move --level expert", 20), ("solve", 160)])
def test_the_whole_program_fits_the_engines_memory_limit(command, mebibytes):
    with subprocess.Popen([program("engine"), *command.split()], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, text=True) as engine:
        for endgame in endgames(fewest=20)[-3:]:
            print(endgame.line, file=engine.stdin, flush=True)
            assert engine.stdout.readline()
        status = Path(f"/proc/{engine.pid}/status").read_text()
    # All the address space, used or not, so that no longer search can exceed it.
    peak = int(re.search(r"VmPeak:\s*(\d+) kB", status)[1]) / 1024
    print(f"{command}: {peak:.1f} MiB")
    assert peak <= mebibytes


@pytest.mark.unsanitized
def test_the_trainer_learns_and_writes_weights_that_fit_the_engine(tmp_path):
    command = [BUILD / "tools/trainer/reversi-trainer", "--games=3", tmp_path / "weights.bin"]
    subprocess.run(command, check=True, capture_output=True)
    learnt, shipped = (memoryview((folder / "weights.bin").read_bytes()).cast("b")
                       for folder in (tmp_path, ROOT / "src/engine"))
    assert len(learnt) == len(shipped)
    agreement = [ours * theirs > 0 for ours, theirs in zip(learnt, shipped) if ours and theirs]
    assert sum(agreement) > 0.6 * len(agreement) > 1000
