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

static void draw(SDL_Renderer *screen, const TetrisPlaythrough *play, int left) {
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
}

// It has a game alone, or else a match in which the player has the first seat.
typedef struct {
    TetrisPlaythrough *alone;
    TetrisMatch *versus;
    TetrisOpponent *opponent;
} Table;

static Table start(const char *rules, uint32_t level) {
    Table table = {0};
    uint64_t seed = (uint64_t)time(NULL);
    if (level == 0) {
        check(tetris_playthrough_new(rules, seed, NULL, &table.alone));
    } else {
        check(tetris_match_new(rules, seed, 2, NULL, &table.versus));
        check(tetris_opponent_new(level, seed, NULL, &table.opponent));
    }
    return table;
}

static const TetrisPlaythrough *seat_of(const Table *table, uint32_t seat) {
    const TetrisPlaythrough *play = table->alone;
    if (table->versus) check(tetris_match_seat(table->versus, seat, &play));
    return play;
}

static void tick(const Table *table, TetrisInputQueue *keys) {
    TetrisInput inputs[2];
    check(tetris_input_queue_take(keys, seat_of(table, 0), &inputs[0]));
    if (table->versus) {
        check(tetris_opponent_input(table->opponent, seat_of(table, 1), &inputs[1]));
        check(tetris_match_tick(table->versus, inputs, 2));
    } else {
        TetrisEvents events;
        check(tetris_playthrough_tick(table->alone, inputs[0], &events));
    }
}

static void show_title(SDL_Window *window, const Table *table) {
    TetrisState state;
    check(tetris_playthrough_state(seat_of(table, 0), &state));
    const char *verdict = state.game_over ? "Game over. " : "";
    if (table->versus) {
        static const char *const VERDICTS[] = {"A draw. ", "You win. ", "The bot wins. "};
        TetrisMatchState match;
        check(tetris_match_state(table->versus, &match));
        verdict = match.is_over ? VERDICTS[match.winner + 1] : "";
    }
    char title[160];
    snprintf(title, sizeof title, "%sScore %llu, level %u, lines %u", verdict,
             (unsigned long long)state.score, state.level, state.lines);
    SDL_SetWindowTitle(window, title);
}

static size_t write_file(const Table *table, uint8_t *bytes, size_t capacity) {
    size_t size;
    check(table->versus ? tetris_match_save(table->versus, bytes, capacity, &size)
                        : tetris_playthrough_save(table->alone, bytes, capacity, &size));
    return size;
}

static void save(const Table *table, const char *path) {
    size_t size = write_file(table, NULL, 0);
    uint8_t *bytes = malloc(size);
    write_file(table, bytes, size);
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
    char *end = "";
    unsigned long level = argc > 2 ? strtoul(argv[2], &end, 10) : 0;
    if (*end || level > 7) fail("the level must be from 0 to 7");
    Table table = start(argc > 1 ? argv[1] : "guideline", (uint32_t)level);
    int seats = table.versus ? 2 : 1;

    TetrisInputQueue *keys;
    TetrisClock *clock;
    TetrisState state;
    check(tetris_input_queue_new(&keys));
    check(tetris_clock_new(seat_of(&table, 0), &clock));
    check(tetris_playthrough_state(seat_of(&table, 0), &state));

    SDL_Window *window;
    SDL_Renderer *screen;
    int width = seats * SEAT * CELL;
    int height = (state.rows + 1) * CELL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail(SDL_GetError());
    if (SDL_CreateWindowAndRenderer(width, height, 0, &window, &screen) != 0) fail(SDL_GetError());
    SDL_SetRenderDrawBlendMode(screen, SDL_BLENDMODE_BLEND);

    Uint64 before = SDL_GetTicks64();
    while (read_keys(keys)) {
        Uint64 now = SDL_GetTicks64();
        uint32_t due;
        check(tetris_clock_advance(clock, (double)(now - before), &due));
        before = now;
        for (; due > 0; due--) tick(&table, keys);

        SDL_SetRenderDrawColor(screen, 16, 16, 20, 255);
        SDL_RenderClear(screen);
        for (int seat = 0; seat < seats; seat++)
            draw(screen, seat_of(&table, (uint32_t)seat), seat * SEAT);
        SDL_RenderPresent(screen);
        show_title(window, &table);
        SDL_Delay(8);
    }
    if (argc > 3) save(&table, argv[3]);
    SDL_Quit();
    tetris_clock_free(clock);
    tetris_input_queue_free(keys);
    tetris_opponent_free(table.opponent);
    tetris_match_free(table.versus);
    tetris_playthrough_free(table.alone);
    return 0;
}
