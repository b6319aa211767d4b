import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from game import InputError
from game.files.loading import Choices, read_bytes


def carved(rooms_down=9, rooms_across=13):
    """Each room opens north or west, and the border has two gaps."""
    walls = np.ones((2 * rooms_down + 1, 2 * rooms_across + 1), bool)
    rng = np.random.default_rng(1)
    for row in range(1, len(walls), 2):
        for col in range(1, walls.shape[1], 2):
            north = col == 1 or (row > 1 and rng.random() < 0.5)
            walls[row, col] = walls[row - north, col - (not north)] = False
    walls[-1, -2] = False
    return walls


WALLS = carved()


def blocks(side=1):
    return Image.fromarray(~WALLS.repeat(side, 0).repeat(side, 1)).convert("L")


def printed(wall=2, room=14):
    down, across = (np.resize([wall, room], length) for length in WALLS.shape)
    return Image.fromarray(~WALLS.repeat(down, 0).repeat(across, 1)).convert("L")


def margin(image, width=17):
    return ImageOps.expand(image, (width, width + 3, width + 1, 3 * width), "white")


def scaled(image, factor, how=Image.Resampling.LANCZOS):
    return image.resize((round(image.width * factor), round(image.height * factor)), how)


def transparent(image):
    clear = Image.new("RGBA", image.size)
    clear.putalpha(ImageOps.invert(image))
    return clear


def captioned(image):
    page = margin(image, 40)
    ImageDraw.Draw(page).text((45, 8), "Maze 7: start here", "black", font_size=18)
    ImageDraw.Draw(page).text((2, 90), "Go", "black", font_size=18)
    return page


def thick_bordered():
    image = np.asarray(printed())
    return Image.fromarray(np.pad(image, 4, "edge"))


def saved(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def assert_is_the_maze(data):
    level = read_bytes(data, "maze.png").level
    assert np.array_equal(level.tiles == ord("#"), WALLS)
    assert (level.start, level.goals) == ((0, 1), [(18, 25)])


DRESSINGS = {
    "plain": saved,
    "margin": lambda image: saved(margin(image)),
    "one bit": lambda image: saved(image.convert("1")),
    "sixteen bits": lambda image: saved(Image.fromarray(np.asarray(image).astype(np.uint16) * 200 + 3000)),
    "palette": lambda image: saved(ImageOps.colorize(image, "navy", "ivory").quantize(4)),
    "red walls": lambda image: saved(ImageOps.colorize(image, "red", "white")),
    "transparent": lambda image: saved(transparent(margin(image))),
    "transparent palette": lambda image: saved(image.convert("P"), "GIF", transparency=255),
    "bmp": lambda image: saved(image.convert("RGB"), "BMP"),
    "jpeg": lambda image: saved(margin(image).convert("RGB"), "JPEG", quality=80),
}


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize("side", [1, 2, 4, 10])
def test_blocks_of_any_size(side, dressing):
    assert_is_the_maze(DRESSINGS[dressing](blocks(side)))


@pytest.mark.parametrize("dressing", DRESSINGS)
@pytest.mark.parametrize(("wall", "room"), [(1, 2), (1, 9), (2, 14), (3, 20), (5, 10), (4, 7)])
def test_a_printed_maze(wall, room, dressing):
    assert_is_the_maze(DRESSINGS[dressing](printed(wall, room)))


@pytest.mark.parametrize("factor", [0.62, 0.83, 1.37, 2.6])
@pytest.mark.parametrize(
    "how", [Image.Resampling.NEAREST, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS]
)
@pytest.mark.parametrize("draw", [lambda: blocks(9), lambda: printed(3, 17)], ids=["blocks", "printed"])
def test_a_screenshot_at_an_odd_scale(draw, how, factor):
    assert_is_the_maze(saved(scaled(margin(draw()), factor, how)))


@pytest.mark.parametrize(
    "draw", [lambda: captioned(printed()), lambda: captioned(blocks(10)), thick_bordered]
)
def test_captions_and_a_heavy_border_are_not_maze(draw):
    assert_is_the_maze(saved(draw()))


@pytest.mark.parametrize("width", [1, 2, 3, 4, 6])
def test_walls_drawn_as_lines_from_corner_to_corner(width):
    page = Image.new("L", (320, 240), "white")
    for row, col in np.argwhere(WALLS).tolist():
        if row % 2 != col % 2:
            ends = [(20 + 10 * (col + way * (col % 2)), 20 + 10 * (row + way * (row % 2))) for way in (-1, 1)]
            ImageDraw.Draw(page).line(ends, "black", width)
    assert_is_the_maze(saved(page))


@pytest.mark.parametrize("shade", [60, 128, 200])
def test_blocks_on_squared_paper(shade):
    pixels = np.array(blocks(12))
    pixels[::12] = pixels[:, ::12] = shade
    assert_is_the_maze(saved(Image.fromarray(pixels)))


@pytest.mark.parametrize("side", [1, 4, 10])
def test_an_open_map_is_not_taken_for_thin_walls(side):
    rng = np.random.default_rng(side)
    for _ in range(60):
        walls = np.pad(rng.random(rng.integers(2, 36, 2)) < rng.choice([0.02, 0.3]), 1, constant_values=True)
        walls[1, 1], walls[2, 2] = False, True
        picture = Image.fromarray(~walls.repeat(side, 0).repeat(side, 1))
        assert np.array_equal(read_bytes(saved(picture), "map.png").level.tiles == ord("#"), walls)


def test_green_and_red_spots_are_the_start_and_goal():
    image = blocks(10).convert("RGB")
    ImageDraw.Draw(image).ellipse((51, 151, 58, 158), "green")
    ImageDraw.Draw(image).rectangle((30, 30, 39, 39), "red")
    level = read_bytes(saved(image), "maze.png").level
    assert (level.start, level.goals) == ((15, 5), [(3, 3)])


@pytest.mark.parametrize("known", ["green", "red"])
def test_any_other_pair_of_spots_is_a_question(known):
    image = blocks(10).convert("RGB")
    ImageDraw.Draw(image).rectangle((50, 150, 59, 159), "blue")
    ImageDraw.Draw(image).rectangle((30, 30, 39, 39), known)
    with pytest.raises(InputError, match="--start 15,5 --goal 3,3"):
        read_bytes(saved(image), "maze.png")


def test_a_path_drawn_in_colour_is_floor():
    image = printed().convert("RGB")
    ImageDraw.Draw(image).line((8, 0, 8, 130), "red", 3)
    assert_is_the_maze(saved(image))


def test_the_light_may_be_chosen_as_wall():
    level = read_bytes(saved(blocks(4)), "maze.png", Choices(("light",))).level
    assert np.array_equal(level.tiles == ord("#"), ~WALLS)


@pytest.mark.parametrize("blur", [0, 2, 12])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_photograph_is_refused(blur, kind):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8))
    with pytest.raises(InputError, match="photograph"):
        read_bytes(
            saved(ImageOps.autocontrast(noise.filter(ImageFilter.GaussianBlur(blur))), kind), "cat.jpg"
        )


def test_a_crooked_scan_is_refused():
    with pytest.raises(InputError, match="photograph"):
        read_bytes(
            saved(margin(printed()).rotate(4, Image.Resampling.BICUBIC, fillcolor="white")), "scan.png"
        )


@pytest.mark.parametrize("side", [12_000, 30_000])
def test_a_huge_picture_is_refused_before_it_is_decoded(side):
    data = bytearray(saved(blocks()))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(InputError, match="the limit is 128 million pixels"):
        read_bytes(bytes(data), "huge.png")


@pytest.mark.parametrize(
    ("data", "words"),
    [(saved(blocks(10))[:200], "damaged"), (saved(Image.new("L", (9, 9), 255)), "one shade")],
)
def test_a_picture_with_no_maze_in_it(data, words):
    with pytest.raises(InputError, match=words):
        read_bytes(data, "maze.png")


def test_light_walls_with_two_dark_gaps_are_not_read_inside_out():
    with pytest.raises(InputError, match="--wall dark or --wall light"):
        read_bytes(saved(ImageOps.invert(blocks(8))), "maze.png")


@pytest.mark.parametrize("image", [blocks(10), printed()])
def test_a_screenshot_of_a_viewer_with_a_dark_surround(image):
    assert_is_the_maze(saved(ImageOps.expand(margin(image), (150, 41, 97, 60), 30)))


@pytest.mark.parametrize("rooms", [(3, 4), (4, 3), (12, 4)])
def test_an_exact_grid_of_a_few_rooms_wins_over_a_loose_one_of_more(rooms):
    walls, file = carved(*rooms), io.BytesIO()
    down, across = (np.resize([2, 8], length) for length in walls.shape)
    Image.fromarray(~walls.repeat(down, 0).repeat(across, 1)).save(file, "PNG")
    level = read_bytes(file.getvalue(), "maze.png", Choices()).level
    assert np.array_equal(level.tiles == ord("#"), walls)
