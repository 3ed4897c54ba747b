#include "raylib.h"
#include "swept.h"

enum { COLUMNS = 15, ROWS = 9, TILE = 32 }; // TILE is in pixels.
enum { EMPTY, WALL, LEDGE, UPHILL, DOWNHILL, COIN, LIFT };
static const double SPEED = 200; // pixels a second
static const double JUMP = 560;
static const double GRAVITY = 1500;
static const double LIFT_SPEED = 64;
static const int CELLS[ROWS * COLUMNS] = {
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
  1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
  1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 1,
  1, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 1,
  1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,
  1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 2, 2, 2, 0, 1,
  1, 0, 0, 0, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 1,
  1, 0, 0, 3, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 1,
  1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
};

static void draw_box(SweptBox box, Color color) {
  DrawRectangle((int)round(box.x), (int)round(box.y), (int)box.w, (int)box.h,
                color);
}

static void draw_tiles(void) {
  for (int i = 0; i < ROWS * COLUMNS; i++) {
    float x = (float)(i % COLUMNS * TILE), y = (float)(i / COLUMNS * TILE);
    if (CELLS[i] == WALL) draw_box(swept_box(x, y, TILE, TILE), GRAY);
    if (CELLS[i] == LEDGE) draw_box(swept_box(x, y, TILE, 8), GRAY);
    if (CELLS[i] == UPHILL || CELLS[i] == DOWNHILL) {
      Vector2 peak = {CELLS[i] == UPHILL ? x + TILE : x, y};
      Vector2 left = {x, y + TILE}, right = {x + TILE, y + TILE};
      DrawTriangle(peak, left, right, GRAY);
    }
  }
}

int main(void) {
  // Unless it is listed here, 0 is empty and any other number is a wall.
  SweptKind kinds[] = {
    {LEDGE, SWEPT_TILE_LEDGE},
    {UPHILL, SWEPT_TILE_TOP_LEFT},
    {DOWNHILL, SWEPT_TILE_TOP_RIGHT},
    {COIN, SWEPT_TILE_EMPTY},
    {LIFT, SWEPT_TILE_EMPTY},
  };
  int kind_count = sizeof kinds / sizeof *kinds;
  SweptTiles tiles = {CELLS, COLUMNS, ROWS, kinds, kind_count, NULL, 0};
  static SweptBox solids[ROWS * COLUMNS + 1]; // Room for the map and the lift.
  static SweptBox coins[ROWS * COLUMNS];
  int coin_count = 0;
  SweptBox lift = swept_ledge(0, 0, TILE, 8);
  for (int i = 0; i < ROWS * COLUMNS; i++) {
    int x = i % COLUMNS * TILE, y = i / COLUMNS * TILE;
    if (CELLS[i] == LIFT) lift = swept_ledge(x, y, TILE, 8);
    if (CELLS[i] == COIN)
      coins[coin_count++] = swept_box(x + 10, y + 10, 12, 12);
  }
  double lift_speed = LIFT_SPEED;
  SweptBox player = swept_box(40, 200, 24, 32);
  SweptGait gait = {.step = 8, .snap = 8};
  SweptVec velocity = {0, 0};
  bool grounded = false;

  InitWindow(COLUMNS * TILE, ROWS * TILE, "Swept");
  SetTargetFPS(60);
  while (!WindowShouldClose()) {
    double dt = fmin(GetFrameTime(), 0.05);
    velocity.x = (IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT)) * SPEED;
    if (IsKeyDown(KEY_SPACE) && grounded) velocity.y = -JUMP;
    velocity.y += GRAVITY * dt;
    kinds[0].tile = IsKeyDown(KEY_DOWN) ? SWEPT_TILE_EMPTY : SWEPT_TILE_LEDGE;

    // The lift carries the player, and then it moves.
    if (lift.y <= 3 * TILE) lift_speed = LIFT_SPEED;
    if (lift.y >= 8 * TILE) lift_speed = -LIFT_SPEED;
    SweptVec v = {0, lift_speed * dt};
    int count = swept_tiles_near(tiles, TILE, player, v, solids);
    SweptMove result = swept_carry(player, &lift, v, solids, count);
    player.x = result.position.x;
    player.y = result.position.y;
    lift.y += v.y;

    // The player walks. `step` and `snap` take it up and down low stairs.
    v = swept_vec(velocity.x * dt, velocity.y * dt);
    SweptTiles with_lift = tiles;
    with_lift.others = &lift;
    with_lift.other_count = 1;
    count = swept_tiles_near(with_lift, TILE, player, v, solids);
    result = swept_walk(player, v, solids, count, gait);
    player.x = result.position.x;
    player.y = result.position.y;
    grounded = result.floor.other != NULL;
    if (grounded) velocity.y = fmin(velocity.y, 0);
    for (int i = 0; i < result.contact_count; i++) {
      // A ceiling.
      if (result.contacts[i].normal.y > 0) velocity.y = fmax(velocity.y, 0);
    }
    for (int i = coin_count - 1; i >= 0; i--) {
      if (swept_crossed(&result, coins[i])) coins[i] = coins[--coin_count];
    }

    BeginDrawing();
    ClearBackground(RAYWHITE);
    draw_tiles();
    for (int i = 0; i < coin_count; i++) draw_box(coins[i], ORANGE);
    draw_box(lift, BROWN);
    draw_box(player, BLUE);
    EndDrawing();
  }
  CloseWindow();
  return 0;
}
