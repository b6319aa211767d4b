/* Depth-first search with the textbook's (row, col, di) frames, printing each step.
 *
 * cc solver.c -o solver && ./solver maze.txt | backtrack check maze.txt --trace -
 */
#include <stdio.h>
#include <string.h>

#define SIDE 1024
#define WAYS 4

typedef struct {
  int row, col;
  int di; /* The direction being tried; -1 before the first. */
} Frame;

static const int down[WAYS] = {0, 1, 0, -1}; /* East, south, west, north. */
static const int side[WAYS] = {1, 0, -1, 0};

static char maze[SIDE][SIDE], marked[SIDE][SIDE];
static Frame stack[SIDE * SIDE];
static int top = -1, start_row = -1, start_col;

/* Lines such as "title: ..." are not part of the grid. Returns 0 if the maze is too large or has no start. */
static int read_maze(FILE *file) {
  char line[4 * SIDE];
  int rows = 0;
  while (fgets(line, sizeof line, file)) {
    size_t cols = strcspn(line, "\r\n");
    char *start = strchr(line, 'S');
    if (cols == 0 || strchr(line, ':')) continue;
    if (cols > SIDE || rows == SIDE) return 0;
    if (start) start_row = rows, start_col = (int)(start - line);
    memcpy(maze[rows++], line, cols);
  }
  return start_row >= 0;
}

static int is_goal(int row, int col) { return maze[row][col] == 'G'; }

static int is_new(int row, int col) {
  if (row < 0 || row >= SIDE || col < 0 || col >= SIDE) return 0;
  return maze[row][col] && maze[row][col] != '#' && !marked[row][col];
}

static void push(int row, int col) {
  marked[row][col] = 1;
  stack[++top] = (Frame){row, col, -1};
  printf("push %d %d\n", row, col);
}

static void pop(void) {
  printf("pop %d %d\n", stack[top].row, stack[top].col);
  top--;
}

/* Whether there is a path. If so, the stack holds it. */
static int solve(void) {
  push(start_row, start_col);
  while (top >= 0) {
    Frame *f = &stack[top];
    if (is_goal(f->row, f->col))
      return 1;
    if (++f->di < WAYS) {
      int r = f->row + down[f->di];
      int c = f->col + side[f->di];
      if (is_new(r, c)) push(r, c);
    } else pop();
  }
  return 0;
}

int main(int count, char **words) {
  FILE *file = count == 2 ? fopen(words[1], "r") : NULL;
  if (!file || !read_maze(file)) {
    fprintf(stderr, "Name a maze file with an S in it, of at most %d cells a side.\n", SIDE);
    return 2;
  }
  if (solve()) printf("Found a path of %d moves.\n", top);
  else printf("There is no path.\n");
  return 0;
}
