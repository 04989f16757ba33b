"""Times Imprint beside Blender and GDAL on the same work, in one run, and prints the ratios.

    python3 compare.py PATH_TO_IMPRINT [import|splat|paint|tracks|ripples ...]

Each figure is the best of three. The peers' start-up is left out; where Imprint is timed as a whole process,
its own is not.
"""
import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEERS = Path(__file__).resolve().parent / "peers"
IMPRINT = str(Path(sys.argv[1]).resolve())
RUNS = 3


def run(*command):
    """The JSON line that a program prints."""
    output = subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout
    return next(json.loads(line) for line in output.splitlines() if line.startswith("{"))


def imprint(*arguments):
    return run(IMPRINT, *arguments, "--json")


def whole_process(*arguments):
    start = time.perf_counter()
    imprint(*arguments)
    return time.perf_counter() - start


def python_peer(script, *arguments):
    return run(sys.executable, PEERS / script, *arguments)


def blender_peer(script, *arguments, window=True):
    flags = [] if window else ["-b", "--python-exit-code", "1"]
    return run("xvfb-run", "-a", "blender", "--factory-startup", *flags, "-P", PEERS / script, "--", *arguments)


def report(job, ours, peer):
    """Both functions return the seconds of one run."""
    our_seconds, peer_seconds = (min(timer() for _ in range(RUNS)) for timer in (ours, peer))
    print(f"{job:58}{our_seconds:9.3f}{peer_seconds:9.3f}{peer_seconds / our_seconds:8.1f}x", flush=True)


def write_json(path, value):
    path.write_text(json.dumps(value))
    return path


def compare_import(folder):
    for name, side in (("1M", 709), ("10M", 2237)):
        python_peer("make_terrain.py", folder / name, "--n", side, "--formats", "obj")
        mesh = folder / f"{name}.obj"
        report(f"{name}-triangle OBJ to a saved 2049² project / Blender",
               lambda: whole_process("new", folder / "mesh.imprint", "--terrain", mesh, "--resolution", 2049),
               lambda: blender_peer("blender_import.py", mesh, folder / "height.exr", window=False)["seconds"])


def compare_splat(folder):
    python_peer("make_terrain.py", folder / "heights", "--n", 4097, "--formats", "png")
    project = folder / "rules.imprint"
    imprint("new", project, "--terrain", folder / "heights.png", "--size", "1000x1000", "--heights", "0:120")
    imprint("splat", project, "--rules", write_json(folder / "rules.json", {"layers": [
        {"name": "grass"}, {"name": "sand", "height": {"max": 36, "blend": 12}},
        {"name": "snow", "height": {"min": 84, "blend": 12}}, {"name": "rock", "slope": {"min": 35, "blend": 10}}]}))

    def ours():
        out = tempfile.mkdtemp(dir=folder)  # a new one, or the export would be skipped as up to date
        return whole_process("export", project, "--target", "generic", "--out", out, "--only", "splat")

    report("4097² rule splatmap, project to PNG / GDAL", ours,
           lambda: python_peer("gdal_splat.py", folder / "heights.png", folder / "gdal")["seconds"])


def compare_paint(folder):
    project = folder / "paint.imprint"
    for radius, dabs in ((64, 2000), (256, 500)):
        # The peer's path: back and forth in rows one radius apart, at a texel a metre.
        reach, points, left = 2048 - radius, [], dabs * 0.2 * radius
        while left > 0:
            row = len(points) // 2
            way, length = (-1) ** row, min(left, 2 * reach)
            points += [[-way * reach, row * radius - reach], [way * (length - reach), row * radius - reach]]
            left -= length + radius
        strokes = write_json(folder / "strokes.json", {"strokes": [
            {"layer": "snow", "radius": radius, "strength": 0.5, "hardness": 0, "spacing": 0.2, "points": points}]})

        def ours():
            imprint("new", project, "--flat", "4095x4095", "--splat-resolution", 4096)
            result = imprint("splat", project, "--strokes", strokes)
            return result["seconds"] * dabs / result["dabs"]

        report(f"{dabs} dabs of radius {radius} on 4096² / Blender", ours,
               lambda: blender_peer("blender_paint.py", folder / "p.png",
                                    "--radius", radius, "--dabs", dabs)["seconds"])


def compare_tracks(folder):
    seconds, walkers = 20, []
    for index in range(16):  # the peer's circles
        radius = 20 * (0.1 + 0.35 * index / 16)
        angles = (2.4 * index + 0.15 * step / radius for step in range(10 * seconds + 1))
        walkers.append({"type": "walker", "speed": 1.5,
                        "path": [[radius * math.cos(angle), radius * math.sin(angle)] for angle in angles]})
    scenario = write_json(folder / "walkers.json", {"duration": seconds, "actors": walkers})
    report("16 walkers at 2 cm cells, a simulated second / Blender",
           lambda: imprint("simulate", scenario, "--out", folder / "sim", "--set", "ground.cell=0.02")["seconds"]
           / seconds,
           lambda: 30 * blender_peer("blender_canvas.py", folder / "tracks", "tracks")["seconds_per_frame"])


def compare_ripples(folder):
    seconds, balls = 10, []
    for index in range(4):  # the peer's circles
        radius = 20 * (0.15 + 0.25 * index / 4)
        angles = (math.pi * index / 2 + 0.3 * step / radius for step in range(10 * seconds + 1))
        balls.append({"type": "body", "shape": "sphere", "size": [0.6] * 3, "density": 500, "speed": 3,
                      "path": [[radius * math.cos(angle), radius * math.sin(angle)] for angle in angles]})
    pool = {"size": [20, 20], "depth": 5, "cell": 20 / 512}
    scenario = write_json(folder / "balls.json", {"duration": seconds, "pool": pool, "actors": balls})
    report("4 towed balls in a 512² pool, a simulated second / Blender",
           lambda: imprint("simulate", scenario, "--out", folder / "sim")["seconds"] / seconds,
           lambda: 30 * blender_peer("blender_canvas.py", folder / "waves", "ripples")["seconds_per_frame"])


def main():
    jobs = {"import": compare_import, "splat": compare_splat, "paint": compare_paint, "tracks": compare_tracks,
            "ripples": compare_ripples}
    print(f"\n{'Job / peer':58}{'ours, s':>9}{'peer, s':>9}{'ratio':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[2:] or jobs:
            jobs[name](Path(folder))


main()
