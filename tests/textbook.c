/* Three textbook solvers for a 0/1 maze on standard input, inside an added border. BUG=1 never goes west. */
#include <stdio.h>

typedef struct { int ord, x, y, di, pre; } Box;

static int maze[64][64], rows, cols, top = -1;
static const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, BUG ? 0 : -1, 0};
static Box data[4096];

static void read_maze(void) {
    int c, col = 0;
    for (int i = 0; i < 64 * 64; i++) maze[i / 64][i % 64] = 1;
    while ((c = getchar()) != EOF) {
        if (c == '0' || c == '1') maze[rows + 1][++col] = c - '0';
        if (c == '\n') rows++, cols = col, col = 0;
    }
}

#if defined(YAN) /* Pop, turn to the next direction, and push back. */
static void push(Box e) { data[++top] = e; printf("push (%d,%d,%d,%d)\n", e.ord, e.x, e.y, e.di); }
static Box pop(void) { Box e = data[top--]; printf("pop (%d,%d,%d,%d)\n", e.ord, e.x, e.y, e.di); return e; }

static int solve(void) {
    int x = 1, y = 1, step = 1;
    do {
        if (!maze[x][y]) {
            maze[x][y] = 2;
            push((Box){step++, x, y, 1, 0});
            if (x == rows && y == cols) return 1;
            x += dx[0], y += dy[0];
        } else {
            Box e = pop();
            while (e.di == 4 && top >= 0) e = pop();
            if (e.di < 4) {
                x = e.x + dx[e.di], y = e.y + dy[e.di];
                e.di++;
                push(e);
            }
        }
    } while (top >= 0);
    return 0;
}

#elif defined(LI) /* Change the top in place, and take the mark off at a pop. */
static int solve(void) {
    data[++top] = (Box){0, 1, 1, -1, 0};
    maze[1][1] = -1;
    printf("进栈: top=%d (1,1)\n", top);
    while (top >= 0) {
        Box *e = &data[top];
        if (e->x == rows && e->y == cols) {
            printf("一条迷宫路径如下:\n");
            for (int k = 0; k <= top; k++) printf("\t(%d,%d)%s", data[k].x, data[k].y, k % 5 == 4 ? "\n" : "");
            return printf("\n"), 1;
        }
        while (++e->di < 4 && maze[e->x + dx[e->di]][e->y + dy[e->di]]) {}
        if (e->di < 4) {
            data[++top] = (Box){0, e->x + dx[e->di], e->y + dy[e->di], -1, 0};
            maze[data[top].x][data[top].y] = -1;
            printf("进栈: top=%d (%d,%d)\n", top, data[top].x, data[top].y);
        } else {
            maze[e->x][e->y] = 0;
            printf("退栈: top=%d (%d,%d)\n", top--, e->x, e->y);
        }
    }
    return 0;
}

#else /* A queue, whose path is printed from the goal back. */
static int solve(void) {
    data[++top] = (Box){0, 1, 1, 0, -1};
    maze[1][1] = -1;
    printf("enqueue 1 1\n");
    for (int front = 0; front <= top; front++) {
        Box e = data[front];
        printf("dequeue %d %d\n", e.x, e.y);
        if (e.x == rows && e.y == cols) {
            for (int k = front; k >= 0; k = data[k].pre) printf("%d %d\n", data[k].x, data[k].y);
            return 1;
        }
        for (int di = 0; di < 4; di++) {
            int x = e.x + dx[di], y = e.y + dy[di];
            if (maze[x][y]) continue;
            maze[x][y] = -1;
            data[++top] = (Box){0, x, y, 0, front};
            printf("enqueue %d %d\n", x, y);
        }
    }
    return 0;
}
#endif

int main(void) {
    read_maze();
    if (solve()) return 0;
    printf("该迷宫问题没有解!\n");
    return 1;
}
