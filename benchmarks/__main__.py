"""Every benchmark in this folder, each in a process of its own.

python -m benchmarks
"""

import subprocess
import sys
from pathlib import Path

failed = []
for file in sorted(Path(__file__).parent.glob("[!_]*.py")):
    print(f"\n== python -m benchmarks.{file.stem}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{file.stem}"]).returncode:
        failed.append(file.stem)
sys.exit(f"\nThese did not finish: {', '.join(failed)}." if failed else 0)
