"""Checks the part of a Unity export that needs no Unity: its Simulation folder, compiled and run by Mono.

Usage: check_unity.py PATH_TO_IMPRINT

Prints a line for each check in the C# files beside it, and exits with 1 if any fails.
"""
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
NAME = "check"  # which gives the namespace Imprint.CheckExport


def run(*command):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")


def export(imprint, folder):
    """Exports a project with the reference take's tire, ground and ripple window, so that the two compare."""
    project = folder / f"{NAME}.imprint"
    out = folder / "export"
    arguments = ("export", project, "--target", "unity", "--only", "kernels,setup", "--out", out)
    run(imprint, "new", project, "--flat", "10x10", "--resolution", "33", "--splat-resolution", "17")
    run(imprint, *arguments)
    run(imprint, "take", project, "--load", out / "kernels/reference/ground_scenario.json")
    run(imprint, "preset", project, "--load", "dry-sand")
    run(imprint, "set", project, "tier.window=256", "tier.ripple_window=64")
    run(imprint, *arguments)
    return out


def main():
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        out = export(sys.argv[1], folder)
        program = folder / "checks.exe"
        sources = sorted(HERE.glob("*.cs")) + sorted(out.glob("Simulation/*.cs"))
        run("mcs", "-warnaserror", "-r:System.Web.Extensions", f"-out:{program}", *sources)
        return 1 if subprocess.run(["mono", program, out / "kernels"]).returncode != 0 else 0


if __name__ == "__main__":
    sys.exit(main())
