#!/usr/bin/env python3
"""Draws docs/images/leads.svg from the table of leads in docs/performance.md."""

import re
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parents[1] / "docs"
ROW = re.compile(r"^\| ([^|]+) \|.*\| \*\*([\d.]+)×\*\*", re.MULTILINE)
LEFT, BARS, STEP = 270, 400, 24


def main() -> None:
    section = (DOCS / "performance.md").read_text().split("## Against peers")[1].split("\n## ")[0]
    leads = [(job.replace("`", ""), float(lead)) for job, lead in ROW.findall(section)]
    scale = BARS / max(lead for _, lead in leads)
    width, height = LEFT + BARS + 60, STEP * (len(leads) + 2)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        f'<text x="{LEFT}" y="18" font-weight="bold">Times as fast as the fastest peer (grey)</text>',
    ]
    for index, (job, lead) in enumerate(leads):
        top = STEP * (index + 1) + 8
        parts += [
            f'<text x="{LEFT - 8}" y="{top + 13}" text-anchor="end">{escape(job)}</text>',
            f'<rect x="{LEFT}" y="{top}" width="{lead * scale:.0f}" height="17" fill="#1a5fc8"/>',
            f'<rect x="{LEFT}" y="{top}" width="{scale:.0f}" height="17" fill="#aaa"/>',
            f'<text x="{LEFT + lead * scale + 6:.0f}" y="{top + 13}">{lead}×</text>',
        ]
    (DOCS / "images" / "leads.svg").write_text("\n".join([*parts, "</svg>\n"]))


if __name__ == "__main__":
    main()
