// A game in an SDL2 window: game [RULES [LEVEL [FILE]]]. It plays an opponent of that LEVEL, or
// none at 0, and writes the replay to FILE. Arrows move and turn, space drops, and C holds.
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tetris.h"

enum { CELL = 24, SEAT = 22 };  // Pixels for a cell, and cells for a player with hold and previews.
static const SDL_Color COLOURS[] = {{44, 201, 232, 0}, {74, 120, 245, 0}, {251, 146, 60, 0},
                                    {247, 207, 59, 0}, {79, 209, 107, 0}, {172, 107, 245, 0},
                                    {244, 86, 106, 0}, {128, 128, 128, 0}};
// In the order of TetrisButton.
static const SDL_Keycode KEYS[] = {SDLK_LEFT, SDLK_RIGHT, SDLK_DOWN, SDLK_s, SDLK_SPACE,
                                   SDLK_UP,   SDLK_z,     SDLK_a,    SDLK_c};

static void fail(const char *cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

static void check(TetrisStatus status) {
    if (status != TETRIS_STATUS_OK) fail(tetris_error_message());
}

static void draw_tile(SDL_Renderer *screen, int x, int y, uint8_t tile) {
    SDL_Color colour = COLOURS[tile == 0 || (tile & 63) == 63 ? 7 : ((tile & 63) - 1) % 7];
    SDL_SetRenderDrawColor(screen, colour.r, colour.g, colour.b,
                           tile == 0         ? 40
                           : (tile >> 6) % 2 ? 90
                                             : 255);  // Ghost or clearing.
    SDL_RenderFillRect(screen, &(SDL_Rect){x * CELL, y * CELL, CELL - 1, CELL - 1});
}

// Gives the row below the piece.
static int draw_kind(SDL_Renderer *screen, const TetrisPlaythrough *play, int index, int x, int y) {
    TetrisKind kind = {0};
    if (index >= 0) check(tetris_playthrough_kind(play, index, &kind));
    for (int cell = 0; cell < 25; cell++) {
        uint8_t tile = kind.tiles[cell / 5][cell % 5];
        if (tile) draw_tile(screen, x + cell % 5, y + kind.height - 1 - cell / 5, tile);
    }
    return y + kind.height;
}

static TetrisState draw(SDL_Renderer *screen, const TetrisPlaythrough *play, int left) {
    TetrisState state;
    uint8_t tiles[400];
    check(tetris_playthrough_state(play, &state));
    check(tetris_playthrough_well(play, tiles, sizeof tiles));
    for (int cell = 0; cell < state.rows * state.columns; cell++) {
        int x = cell % state.columns, y = state.rows - 1 - cell / state.columns;
        if (tiles[cell] || y >= state.headroom) draw_tile(screen, left + 6 + x, y, tiles[cell]);
    }
    draw_kind(screen, play, state.held, left + 1, 2);
    for (int place = 0, y = 2; place < 7; place++) {
        y = draw_kind(screen, play, state.previews[place], left + 7 + state.columns, y) + 1;
    }
    int meter = (int)SDL_min(state.pending_garbage, 40) * CELL;
    SDL_SetRenderDrawColor(screen, 255, 60, 60, 255);
    SDL_Rect bar = {(left + 6) * CELL - 8, state.rows * CELL - meter, 6, meter};
    if (meter > 0) SDL_RenderFillRect(screen, &bar);
    return state;
}

static void save(const TetrisPlaythrough *play, const char *path) {
    size_t size;
    check(tetris_playthrough_save(play, NULL, 0, &size));
    uint8_t *bytes = malloc(size);
    check(tetris_playthrough_save(play, bytes, size, &size));
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) fail("cannot save");
    free(bytes);
}

// Gives false once the player has quit.
static bool read_keys(TetrisInputQueue *keys) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool down = event.type == SDL_KEYDOWN, is_key = down || event.type == SDL_KEYUP;
        if (event.type == SDL_QUIT || (down && event.key.keysym.sym == SDLK_ESCAPE)) return false;
        for (uint32_t button = 0; is_key && button < SDL_arraysize(KEYS); button++) {
            if (event.key.keysym.sym != KEYS[button]) continue;
            check(tetris_input_queue_set(keys, button, down));
        }
    }
    return true;
}

int main(int argc, char **argv) {
    TetrisPlaythrough *games[2];
    TetrisOpponent *opponent = NULL;
    TetrisInputQueue *keys;
    TetrisClock *clock;
    TetrisState states[2] = {{0}};
    char *end = "", title[160];
    uint64_t seed = (uint64_t)time(NULL), level = argc > 2 ? strtoul(argv[2], &end, 10) : 0;
    if (*end || level > 7) fail("the level must be from 0 to 7");
    check(tetris_playthrough_new(argc > 1 ? argv[1] : "guideline", seed, NULL, &games[0]));
    check(tetris_playthrough_clone(games[0], &games[1]));
    check(tetris_playthrough_state(games[0], &states[0]));
    if (level > 0) check(tetris_opponent_new((uint32_t)level, seed, NULL, &opponent));
    check(tetris_input_queue_new(&keys));
    check(tetris_clock_new(games[0], &clock));

    SDL_Window *window;
    SDL_Renderer *screen;
    int seats = opponent ? 2 : 1, width = seats * SEAT * CELL, height = (states[0].rows + 1) * CELL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail(SDL_GetError());
    if (SDL_CreateWindowAndRenderer(width, height, 0, &window, &screen) != 0) fail(SDL_GetError());
    SDL_SetRenderDrawBlendMode(screen, SDL_BLENDMODE_BLEND);

    for (Uint64 before = SDL_GetTicks64(), now; read_keys(keys); before = now, SDL_Delay(8)) {
        uint32_t due;
        TetrisInput inputs[2];
        now = SDL_GetTicks64();
        check(tetris_clock_advance(clock, (double)(now - before), &due));
        for (; due > 0 && !states[0].game_over && !states[1].game_over; due--) {
            check(tetris_input_queue_take(keys, games[0], &inputs[0]));
            if (opponent) check(tetris_opponent_input(opponent, games[1], &inputs[1]));
            for (int seat = 0; seat < seats; seat++) {
                TetrisEvents events;
                check(tetris_playthrough_tick(games[seat], inputs[seat], &events));
                check(tetris_playthrough_receive_garbage(games[1 - seat], events.sent));
            }
        }
        SDL_SetRenderDrawColor(screen, 16, 16, 20, 255);
        SDL_RenderClear(screen);
        for (int seat = 0; seat < seats; seat++) {
            states[seat] = draw(screen, games[seat], seat * SEAT);
        }
        SDL_RenderPresent(screen);
        const char *verdict = states[1].game_over ? "You win. " : "";
        snprintf(title, sizeof title, "%sScore %llu, level %u, lines %u",
                 states[0].game_over ? "Game over. " : verdict, (unsigned long long)states[0].score,
                 states[0].level, states[0].lines);
        SDL_SetWindowTitle(window, title);
    }
    if (argc > 3) save(games[0], argv[3]);
    SDL_Quit();
    tetris_clock_free(clock);
    tetris_input_queue_free(keys);
    tetris_opponent_free(opponent);
    tetris_playthrough_free(games[0]);
    tetris_playthrough_free(games[1]);
    return 0;
}
