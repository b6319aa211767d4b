"""How solving compares with the peers, by size, from the figures of one run."""

from tests.bench.plan import SIZES

KINDS = ("perfect", "loops", "open room", "unsolvable")
RACES = (("fast", "pyastar2d"), ("default", "pathfinding"), ("default", "networkx"))


def plot(figures, path):
    from matplotlib.figure import Figure

    page = Figure(figsize=(10, 3.4), layout="constrained")
    for axes, (install, peer) in zip(page.subplots(1, len(RACES), sharey=True), RACES, strict=True):
        for kind, marker in zip(KINDS, "os^x", strict=True):
            line = [each for each in figures if each.what == f"solve {kind}, {install}, against {peer}"]
            axes.loglog(
                [each.size for each in line], [each.value for each in line], marker=marker, label=kind
            )
        axes.axhline(1, color="grey", linewidth=1)
        axes.set(title=f"{install} install against {peer}", xlabel="cells a side")
        axes.set_xticks(SIZES, map(str, SIZES))
        axes.minorticks_off()
        axes.yaxis.set_major_formatter("{x:g}×")
    page.axes[0].set_ylabel("times as fast")
    page.axes[-1].legend()
    page.savefig(path, dpi=110)
