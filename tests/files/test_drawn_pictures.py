"""Mazes drawn in many styles, then framed, scaled and compressed at random."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from game import InputError, generate, parse, solve
from game.files.loading import Choices, read_bytes
from game.maze.faults import attempt
from game.maze.grid import Cell
from game.maze.tiles import WALL

PALETTES = [("black", "white"), ("#1e285a", "#ebebdc"), ("#5a3c1e", "#c8dca0"), ("chocolate", "lightgray")]
RULES = ["gray", "black", "#afd8f8", "#aa2828"]


def drawn(walls, widths, palette=PALETTES[0]):
    """The widths of the rows and columns go by turns."""
    down, across = (np.resize(widths, length) for length in walls.shape)
    mask = Image.fromarray(~walls.repeat(down, 0).repeat(across, 1)).convert("L")
    return ImageOps.colorize(mask, *palette)


def read(image, kind="PNG", **choices):
    image.save(file := io.BytesIO(), kind, quality=85)
    return read_bytes(file.getvalue(), "maze", Choices(**choices)).level


@pytest.mark.parametrize("seed", range(150))
def test_a_maze_is_read_back_however_it_is_drawn(seed):
    rng = random.Random(seed)
    cols, rows = (2 * rng.randint(4, 14) + 1 for _ in range(2))
    walls = generate(cols, rows, rng.choice(["backtracker", "prim", "division"]), seed).tiles == WALL
    walls[0, 1] = walls[-1, -2] = False
    style, side, palette = (
        rng.choice(["cells", "ruled", "thin"]),
        rng.choice([10, 16, 25]),
        rng.choice(PALETTES),
    )
    wall = rng.randint(2, 4) if style == "thin" else side
    image, ends = drawn(walls, (wall, side), palette), ((0, 1), [(rows - 1, cols - 2)])
    pen = ImageDraw.Draw(image)
    if rng.random() < 0.4:
        ends = (5, 3), [(1, 5)]
        for (row, col), colour in ((ends[0], "#00c800"), (ends[1][0], "red")):
            x, y = (wall + index // 2 * (wall + side) for index in (col, row))
            pen.ellipse((x + 2, y + 2, x + side - 3, y + side - 3), colour)
    if style == "ruled":
        colour = rng.choice(RULES)
        for at in range(0, max(image.size), side):
            pen.line((at, 0, at, image.height), colour)
            pen.line((0, at, image.width, at), colour)
    image = ImageOps.expand(
        image, rng.choice([0, 2, side, 40, (0, 0, 23, 37)]), rng.choice([palette[1], "white"])
    )
    scale, how = rng.choice([1, rng.uniform(0.8, 2.3)]), rng.choice(list(Image.Resampling))
    level = read(scaled(image, scale, how), rng.choice(["PNG", "JPEG"]))
    assert np.array_equal(level.tiles == WALL, walls)
    assert (level.start, level.goals) == ends


@pytest.mark.parametrize("side", [1, 2, 10])
def test_a_large_room_with_a_few_obstacles_is_neither_a_page_nor_a_coarser_grid(side):
    rng = np.random.default_rng(side)
    for _ in range(40):
        walls = np.zeros(rng.integers(12, 70, 2), bool)
        for _ in range(rng.integers(1, 9)):
            (row, col), (high, wide) = rng.integers(0, walls.shape), rng.integers(1, 9, 2)
            walls[row : row + high, col : col + wide] = True
        walls = np.pad(walls, 1, constant_values=True)
        walls[1, 1], walls[2, 2] = False, True
        assert np.array_equal(read(drawn(walls, side)).tiles == WALL, walls)


def test_a_corridor_all_round_is_no_page():
    walls = np.pad(np.pad(generate(9, 7, seed=1).tiles == WALL, 1), 1, constant_values=True)
    assert np.array_equal(read(drawn(walls, (3, 10))).tiles == WALL, walls)


def test_a_blurred_path_through_a_doorway_is_no_wall():
    walls = generate(21, 15, seed=5).tiles == WALL
    walls[0, 1] = walls[-1, -2] = False
    image = drawn(walls, (3, 10))
    middles = [(1.5 + 6.5 * col, 1.5 + 6.5 * row) for row, col in solve(parse(walls.astype(int))).path]
    ImageDraw.Draw(image).line(middles, "blue", 3)
    blurred = scaled(image, 0.9, Image.Resampling.BICUBIC)
    assert np.array_equal(read(blurred).tiles == WALL, walls)


def test_a_stretched_picture():
    walls = generate(21, 21, seed=3).tiles == WALL
    assert np.array_equal(read(drawn(walls, (2, 14)).resize((300, 255))).tiles == WALL, walls)


def test_blank_cells_round_a_maze_with_no_outer_wall_are_asked_about():
    walls = np.pad(generate(15, 11, seed=2).tiles[1:-1, 1:-1] == WALL, ((2, 1), (3, 2)))
    with pytest.raises(InputError, match="blank edge"):
        read(drawn(walls, 8))
    level = read(drawn(walls, 8), walls=("dark",), start=Cell(0, 0), goal=Cell(2, 3))
    assert np.array_equal(level.tiles == WALL, walls)


def test_light_obstacles_on_a_dark_field_are_not_read_inside_out():
    walls = np.random.default_rng(1).random((20, 30)) < 0.2
    with pytest.raises(InputError, match="--wall dark or --wall light"):
        read(drawn(walls, 8, ("white", "black")))


@pytest.mark.parametrize("has_gaps", [False, True])
def test_light_walls_that_run_into_the_paper_are_asked_about_and_then_read(has_gaps):
    walls = generate(31, 21, seed=4).tiles == WALL
    walls[0, 1] = walls[-1, -2] = not has_gaps
    page = ImageOps.expand(drawn(walls, 16, ("white", "black")), (77, 58, 61, 53), "white")
    with pytest.raises(InputError, match="--wall dark or --wall light"):
        read(page)
    assert np.array_equal(read(page, walls=("light",)).tiles == WALL, walls)


def test_pale_walls_are_read():
    walls = generate(15, 11, seed=2).tiles == WALL
    assert np.array_equal(read(drawn(walls, 8, ("#cdcdcd", "white"))).tiles == WALL, walls)


def scaled(image, scale, how=Image.Resampling.NEAREST):
    return image.resize((round(image.width * scale), round(image.height * scale)), how)


@pytest.mark.parametrize("seed", range(30))
def test_a_maze_two_rooms_high_takes_its_pitch_from_its_length(seed):
    walls = generate(41, 5, "prim", seed).tiles == WALL
    image = scaled(drawn(walls, (4, 10)), random.Random(seed).uniform(0.8, 1.6))
    assert np.array_equal(read(image, ("PNG", "JPEG")[seed % 2]).tiles == WALL, walls)


@pytest.mark.parametrize("scale", [1.45, 1.55, 1.96])
def test_a_few_obstacles_in_cells_of_uneven_size(scale):
    walls = np.zeros((12, 7), bool)
    walls[[0, 2, 2, 11], [2, 0, 6, 2]] = True
    assert np.array_equal(read(scaled(drawn(walls, 10), scale)).tiles == WALL, walls)


@pytest.mark.parametrize("seed", range(10))
def test_a_fine_red_path_that_jpeg_has_darkened_is_no_wall(seed):
    walls = generate(17, 11, seed=seed).tiles == WALL
    walls[0, 1] = walls[-1, -2] = False
    image = drawn(walls, (1, 10))
    middles = [(round(5.5 * col), round(5.5 * row)) for row, col in solve(parse(walls.astype(int))).path]
    ImageDraw.Draw(image).line(middles, "red")
    assert np.array_equal(read(image, "JPEG").tiles == WALL, walls)


@pytest.mark.parametrize("seed", range(10))
def test_the_uneven_colour_of_thin_blue_walls_in_a_jpeg_is_no_mark(seed):
    walls = generate(9, 19, seed=seed).tiles == WALL
    assert np.array_equal(read(drawn(walls, (3, 16), ("#283cc8", "white")), "JPEG").tiles == WALL, walls)


def test_cells_too_small_to_tell_apart_are_not_read_a_pixel_each():
    walls = generate(25, 11, seed=1).tiles == WALL
    level = attempt(lambda: read(scaled(drawn(walls, 3), 0.82), "JPEG"))
    assert isinstance(level, InputError) or np.array_equal(level.tiles == WALL, walls)


def plotted(image):
    """In a hairline frame with ticks and a title, on paper."""
    page = ImageOps.expand(ImageOps.expand(image.crop((1, 1, *image.size)), 1, "black"), 60, "white")
    pen = ImageDraw.Draw(page)
    pen.text((page.width // 2, 36), "Maze", "black", font_size=14)
    for at in range(75, page.height - 60, 60):
        pen.line((55, at, 60, at), "black")
        pen.text((42, at - 5), "4", "black")
    return page


@pytest.mark.parametrize("seed", range(20))
def test_the_frame_of_a_plot_is_no_wall(seed):
    rng = np.random.default_rng(seed)
    walls = rng.random(rng.integers(5, 14, 2)) < 0.25
    walls[0, 0] = walls[-1, -1] = False
    assert np.array_equal(read(plotted(drawn(walls, 30))).tiles == WALL, walls)


@pytest.mark.parametrize("palette", [("#fde725", "#440154"), ("white", "black")])
def test_a_plot_with_light_walls_is_asked_about_and_then_read(palette):
    walls = generate(21, 15, seed=4).tiles == WALL
    walls[0, 1] = walls[-1, -2] = False
    page = plotted(drawn(walls, 20, palette))
    with pytest.raises(InputError, match="--wall dark or --wall light"):
        read(page)
    assert np.array_equal(read(page, walls=("light",)).tiles == WALL, walls)


def test_spots_on_a_dark_floor_with_no_outer_wall_do_not_make_it_the_wall():
    walls = generate(31, 15, seed=4).tiles[1:-1, 1:-1] == WALL
    pen = ImageDraw.Draw(image := drawn(walls, 20, ("white", "black")))
    pen.ellipse((5, 5, 15, 15), "#00c800")
    pen.ellipse((45, 45, 55, 55), "red")
    with pytest.raises(InputError, match="--wall dark or --wall light"):
        read(image)


@pytest.mark.parametrize("shape", [(1, 9), (9, 1), (2, 9)])
def test_a_mostly_dark_strip_is_read_or_asked_about(shape):
    walls = np.arange(np.prod(shape)).reshape(shape) % 3 > 0
    level = attempt(lambda: read(drawn(walls, 1)))
    assert isinstance(level, InputError) or np.array_equal(level.tiles == WALL, walls)


def in_window(image, rng):
    """With a title bar, and room for buttons or a line of status."""
    ground = rng.choice(["#1e1e1e", "#2d2d30", "#f0f0f0", "silver", "steelblue"])
    image = ImageOps.expand(image, rng.choice([10, (60, 42, 60, 60), (20, 20, 200, 70)]), ground)
    image = ImageOps.expand(image, (0, 28, 0, 0), rng.choice(["#ddd", "white", "#323232", "#0078d7"]))
    pen = ImageDraw.Draw(image)
    pen.text((80, 6), "Maze solver", "black", font_size=13)
    for index, colour in enumerate(("#ff5f57", "#febc2e", "#28c840")):
        pen.ellipse((10 + 20 * index, 8, 22 + 20 * index, 20), colour)
    return ImageOps.expand(image, rng.choice([0, 1]), "gray")


@pytest.mark.parametrize("seed", range(30))
def test_the_window_in_a_screenshot_is_dropped(seed):
    rng = random.Random(seed)
    walls = generate(2 * rng.randint(6, 12) + 1, 2 * rng.randint(6, 12) + 1, seed=seed).tiles == WALL
    walls[0, 1] = walls[-1, -2] = False
    side = rng.choice([10, 16, 20])
    image = drawn(walls, (rng.choice([3, side]), side), rng.choice(PALETTES[:3]))
    assert np.array_equal(read(in_window(image, rng)).tiles == WALL, walls)


def test_a_question_about_a_picture_gives_its_size_and_offers_to_crop():
    walls = generate(15, 11, seed=1).tiles == WALL
    with pytest.raises(InputError, match=r"15 wide, 11 high; if that is wrong, crop"):
        read(drawn(~walls, (10, 10)))


@pytest.mark.parametrize("size", range(11, 20))
def test_a_letter_in_a_room_is_asked_about(size):
    image = ImageOps.expand(drawn(generate(15, 15, seed=2).tiles == WALL, (2, 30)), 20, "white")
    ImageDraw.Draw(image).text((69, 101), "S", "black", font_size=size, anchor="mm")
    with pytest.raises(InputError, match="a mark in the picture"):
        read(image)


def test_a_closed_maze_of_thin_light_lines_is_read():
    walls = generate(15, 13, seed=2).tiles == WALL
    image = ImageOps.expand(drawn(walls, (2, 30), ("white", "#1e1e1e")), 20, "#1e1e1e")
    assert np.array_equal(read(image).tiles == WALL, walls)


def test_light_walls_on_white_paper_keep_their_gaps():
    walls = generate(15, 11, seed=2).tiles == WALL
    walls[1, 0] = walls[-2, -1] = False
    image = ImageOps.expand(drawn(walls, (23, 23), ("#fde725", "#440154")), (60, 75, 60, 60), "white")
    ImageDraw.Draw(image).text((60, 40), "Maze", "black", font_size=18)
    assert np.array_equal(read(image, walls=("light",)).tiles == WALL, walls)


@pytest.mark.parametrize("seed", range(10))
def test_a_long_painted_path_is_no_title_bar(seed):
    walls = generate(15, 11, seed=seed).tiles == WALL
    walls[-2, 1:-1] = False
    image = drawn(walls, (40, 40), ("#282828", "#edf0fc"))
    ImageDraw.Draw(image).rectangle((40, 360, 559, 399), "#dceb71")
    assert np.array_equal(read(image, start=Cell(1, 1), goal=Cell(9, 13)).tiles == WALL, walls)


@pytest.mark.parametrize("size", [(1, 60), (60, 1), (2, 30), (24, 24)])
def test_a_sliver_of_many_shades_is_read_or_refused(size):
    image = Image.linear_gradient("L").rotate(45).resize(size)
    outcome = attempt(lambda: read(image))
    assert isinstance(outcome, InputError) or outcome.tiles.size <= size[0] * size[1]


@pytest.mark.parametrize(
    "cell", [(19, 18), (16, 17), (20, 24), (21, 20), (11, 8), (19, 9), (20, 11), (16, 9)]
)
@pytest.mark.parametrize("seed", range(5))
def test_cells_may_be_oblong_as_in_a_terminal(cell, seed):
    walls = generate(21, 15, seed=seed).tiles == WALL
    walls[1, 0] = walls[-2, -1] = False
    image = Image.fromarray(~walls.repeat(cell[0], 0).repeat(cell[1], 1)).convert("RGB")
    assert np.array_equal(read(image).tiles == WALL, walls)


def test_oblong_cells_are_not_cut_into_square_ones_that_fit_by_chance():
    walls = generate(11, 15, seed=231).tiles == WALL
    walls[1, 0] = walls[-2, -1] = False
    assert np.array_equal(read(Image.fromarray(~walls.repeat(20, 0).repeat(11, 1))).tiles == WALL, walls)
