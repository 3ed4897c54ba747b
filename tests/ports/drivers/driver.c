// Answers scenes.bin with swept.h, as C and as C++. The layouts are in ../format.ts.
#include "swept.h"

#include <assert.h>
#include <stdio.h>

enum { ROOM = 256 };
enum { MOVE, WALK, CARRY, BOUNCE, ROLL, RAYCAST };

static const SweptKind KINDS[] = {
    {2, SWEPT_TILE_LEDGE},       {3, SWEPT_TILE_TOP_LEFT},     {4, SWEPT_TILE_TOP_RIGHT},
    {5, SWEPT_TILE_BOTTOM_LEFT}, {6, SWEPT_TILE_BOTTOM_RIGHT}, {7, SWEPT_TILE_EMPTY},
};

static FILE *input, *output;

static double take(void) {
  double number;
  return fread(&number, sizeof number, 1, input) == 1 ? number : NAN;
}

static SweptVec take_vec(void) {
  double x = take();
  return swept_vec(x, take());
}

static SweptBox take_box(void) {
  SweptVec corner = take_vec();
  SweptVec size = take_vec();
  return swept_box(corner.x, corner.y, size.x, size.y);
}

static SweptBox take_solid(void) {
  SweptBox solid = take_box();
  solid.one_way = take() != 0;
  solid.cut_corner = (SweptCut)(int)take();
  return solid;
}

static void put(double number) { fwrite(&number, sizeof number, 1, output); }

static void put_vec(SweptVec vec) {
  put(vec.x);
  put(vec.y);
}

static void put_contacts(const SweptContact *contacts, int count) {
  put(count);
  for (int i = 0; i < count; i++) {
    const SweptBox *other = contacts[i].other;
    put(contacts[i].time);
    put_vec(contacts[i].normal);
    put_vec(contacts[i].position);
    put_vec(swept_vec(other->x, other->y));
    put_vec(swept_vec(other->w, other->h));
  }
}

static void put_move(SweptMove move) {
  put_vec(move.position);
  put(move.stuck);
  put_contacts(move.contacts, move.contact_count);
}

static void answer(int call) {
  static SweptBox solids[ROOM];
  static int cells[ROOM];
  SweptBox box = take_box();
  SweptVec v = take_vec();
  SweptGait gait;
  gait.step = take();
  gait.snap = take();
  gait.nudge = take();
  gait.steepest = take();
  SweptBox extra = take_solid();
  int listed = (int)take();
  assert(listed <= ROOM);
  for (int i = 0; i < listed; i++) solids[i] = take_solid();
  double size = take();
  int rows = (int)take();
  int columns = (int)take();
  assert(rows * columns <= ROOM);
  for (int i = 0; i < rows * columns; i++) cells[i] = (int)take();
  SweptTiles tiles = {cells, columns, rows, KINDS, sizeof KINDS / sizeof KINDS[0], NULL, 0};
  int count = rows > 0 ? swept_tiles_near(tiles, size, box, v, solids) : listed;

  if (call == MOVE) {
    SweptMove move = swept_move(box, v, solids, count);
    put_move(move);
    put(swept_crossed(&move, extra));
    put(swept_on_ground(swept_end_of(&move), solids, count));
    for (int i = 0; i < listed; i++) {
      SweptSweep swept = swept_sweep(box, v, solids[i]);
      put(swept_overlaps(box, solids[i]));
      put(swept.hit);
      put(swept.time);
      put_vec(swept.normal);
    }
  } else if (call == WALK) {
    SweptMove move = swept_walk(box, v, solids, count, gait);
    put_move(move);
    put(swept_crossed(&move, extra));
    put_contacts(&move.floor, move.floor.other != NULL);
  } else if (call == CARRY) {
    SweptMove move = swept_carry(box, &extra, v, solids, count);
    put_vec(move.position);
    put(move.crushed);
  } else if (call == RAYCAST) {
    SweptContact hit = swept_raycast(swept_vec(box.x, box.y), v, solids, count);
    put_contacts(&hit, hit.other != NULL);
  } else {
    SweptCircle ball = {box.x, box.y, box.w};
    SweptMove move = swept_move_ball(ball, v, solids, count, call == ROLL);
    put_move(move);
    put(swept_crossed(&move, extra));
  }
}

int main(void) {
  input = fopen("scenes.bin", "rb");
  output = fopen("answers.bin", "wb");
  assert(input && output);
  for (double call = take(); !feof(input); call = take()) answer((int)call);
  return fclose(output);
}
