from tests.monkey import Monkey, confined
from tests.scenes import SCENES, every_screen


def test_random_input_reaches_every_screen_and_breaks_none(tmp_path):
    monkey = Monkey(seed=1)
    with confined(tmp_path):
        for scene in SCENES:
            monkey.play(scene, 100)
    assert every_screen() - {kind for seen in monkey.frames for kind in seen.__mro__} == set()
