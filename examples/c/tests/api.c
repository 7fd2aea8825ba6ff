// Every function of the header, with good arguments and bad ones.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tetris.h"

#define EXPECT(truth) expect(truth, #truth, __LINE__)
#define OK(call) EXPECT((call) == TETRIS_STATUS_OK)
#define REFUSED(status, words, call) \
    EXPECT((call) == TETRIS_STATUS_##status && strstr(tetris_error_message(), words))

static void expect(bool truth, const char *text, int line) {
    if (truth) return;
    fprintf(stderr, "line %d: %s\nlast message: %s\n", line, text, tetris_error_message());
    exit(1);
}

// On the heap and of the exact size, so that AddressSanitizer sees one byte too many.
typedef struct {
    uint8_t *bytes;
    size_t size;
} File;

static File save(const TetrisPlaythrough *play) {
    File file;
    OK(tetris_playthrough_save(play, NULL, 0, &file.size));
    file.bytes = malloc(file.size);
    OK(tetris_playthrough_save(play, file.bytes, file.size, &file.size));
    return file;
}

static bool are_equal(const TetrisPlaythrough *one, const TetrisPlaythrough *other) {
    File a = save(one), b = save(other);
    bool equal = a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    free(a.bytes);
    free(b.bytes);
    return equal;
}

static TetrisPlaythrough *start(const char *rules, const char *mode) {
    TetrisPlaythrough *play;
    OK(tetris_playthrough_new(rules, 7, mode, &play));
    return play;
}

static TetrisState state_of(const TetrisPlaythrough *play) {
    TetrisState state;
    OK(tetris_playthrough_state(play, &state));
    return state;
}

static TetrisEvents tap(TetrisPlaythrough *play, TetrisButton button) {
    TetrisInputQueue *keys;
    TetrisEvents events;
    TetrisInput input;
    OK(tetris_input_queue_new(&keys));
    OK(tetris_input_queue_tap(keys, button));
    OK(tetris_input_queue_take(keys, play, &input));
    OK(tetris_playthrough_tick(play, input, &events));
    tetris_input_queue_free(keys);
    return events;
}

// The falling piece in the top four rows of a Guideline well, with a slash after each row.
static void expect_piece(const TetrisPlaythrough *play, const char *picture) {
    uint8_t tiles[220];
    char seen[45] = "", *next = seen;
    OK(tetris_playthrough_well(play, tiles, sizeof tiles));
    for (int y = 21; y >= 18; y--) {
        for (int x = 0; x < 10; x++) *next++ = tiles[y * 10 + x] >> 6 == 2 ? '#' : '.';
        *next++ = '/';
    }
    expect(strcmp(seen, picture) == 0, seen, __LINE__);
}

static void each_button_does_what_its_name_says(void) {
    static const struct {
        TetrisButton button;
        TetrisEvent event;
        const char *picture;
    } CASES[] = {
        {TETRIS_BUTTON_LEFT, TETRIS_EVENT_SHIFT, "........../...#....../..###...../........../"},
        {TETRIS_BUTTON_RIGHT, TETRIS_EVENT_SHIFT, "........../.....#..../....###.../........../"},
        {TETRIS_BUTTON_CLOCKWISE, TETRIS_EVENT_TURN,
         "........../....#...../....##..../....#...../"},
        {TETRIS_BUTTON_COUNTER_CLOCKWISE, TETRIS_EVENT_TURN,
         "........../....#...../...##...../....#...../"},
        {TETRIS_BUTTON_HALF_TURN, TETRIS_EVENT_TURN,
         "........../........../...###..../....#...../"},
        {TETRIS_BUTTON_SOFT_DROP, TETRIS_EVENT_FALL,
         "........../........../....#...../...###..../"},
        {TETRIS_BUTTON_SONIC_DROP, TETRIS_EVENT_LANDING,
         "........../........../........../........../"},
        {TETRIS_BUTTON_HARD_DROP, TETRIS_EVENT_LOCK, NULL},
        {TETRIS_BUTTON_HOLD, TETRIS_EVENT_HOLD, NULL},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        TetrisPlaythrough *play = start(
            "deal = { bag_of = 'T' }\npieces = 'srs-plus'\nsoft_drop = { every = '1f' }\n"
            "button = { sonic_drop = true, half_turn = true }",
            NULL);
        EXPECT(tap(play, CASES[i].button).types & CASES[i].event);
        if (CASES[i].picture) expect_piece(play, CASES[i].picture);
        EXPECT(state_of(play).held == (CASES[i].button == TETRIS_BUTTON_HOLD ? 5 : -1));
        tetris_playthrough_free(play);
    }
}

static void a_held_key_repeats_by_the_players_handling(void) {
    TetrisPlaythrough *play = start("deal = { bag_of = 'T' }", NULL);
    TetrisInputQueue *keys;
    TetrisClock *clock;
    TetrisEvents events;
    TetrisInput input;
    uint32_t due;
    OK(tetris_playthrough_set_handling(play, " 50ms", "0", NULL));
    OK(tetris_input_queue_new(&keys));
    OK(tetris_clock_new(play, &clock));
    OK(tetris_input_queue_set(keys, TETRIS_BUTTON_LEFT, true));
    OK(tetris_clock_advance(clock, 100, &due));
    EXPECT(due == 6);
    while (due--) {
        OK(tetris_input_queue_take(keys, play, &input));
        OK(tetris_playthrough_tick(play, input, &events));
    }
    expect_piece(play, "........../.#......../###......./........../");
    EXPECT(fabs(state_of(play).elapsed - 100) < 0.001);
    tetris_clock_free(clock);
    tetris_input_queue_free(keys);
    tetris_playthrough_free(play);
}

static void events_tell_of_a_clear_and_of_garbage(void) {
    TetrisPlaythrough *play = start("well = '4x8'\ndeal = { bag_of = 'I' }", NULL);
    OK(tetris_playthrough_receive_garbage(play, 3));
    EXPECT(state_of(play).pending_garbage == 3);
    TetrisEvents events = tap(play, TETRIS_BUTTON_HARD_DROP);
    EXPECT(events.types & TETRIS_EVENT_CLEAR && events.types & TETRIS_EVENT_ATTACK);
    EXPECT(events.lines == 1 && events.points == 900 && events.sent == 7);
    EXPECT(strcmp(events.label, "single\nperfect clear") == 0);
    tetris_playthrough_free(play);

    play = start("guideline", NULL);
    OK(tetris_playthrough_receive_garbage(play, 3));
    EXPECT(tap(play, TETRIS_BUTTON_HARD_DROP).garbage == 3);
    while (!(tap(play, TETRIS_BUTTON_HARD_DROP).types & TETRIS_EVENT_GAME_OVER)) continue;
    EXPECT(state_of(play).game_over == TETRIS_GAME_OVER_BLOCK_OUT);
    tetris_playthrough_free(play);
}

static void the_largest_well_queue_and_pieces_fit(void) {
    TetrisPlaythrough *play = start("preset = 'pentomino'\nwell = '10x36'\npreviews = 7", NULL);
    TetrisState state = state_of(play);
    uint8_t *tiles = malloc(400);
    OK(tetris_playthrough_well(play, tiles, 400));
    EXPECT(state.columns == 10 && state.rows - state.headroom == 36 && state.rows <= 40);
    for (int place = 0; place < 7; place++) {
        TetrisKind kind;
        int cells = 0;
        OK(tetris_playthrough_kind(play, state.previews[place], &kind));
        for (int cell = 0; cell < kind.width * kind.height; cell++) {
            cells += kind.tiles[cell / kind.width][cell % kind.width] == state.previews[place] + 1;
        }
        EXPECT(cells == 5);
    }
    free(tiles);
    tetris_playthrough_free(play);
    REFUSED(BAD_ARGUMENT, "previews", tetris_playthrough_new("previews = 8", 1, NULL, &play));
}

static bool has_fair_das(const TetrisEdit *edit, void *least) {
    EXPECT(strcmp(edit->name, "handling") == 0 && isinf(edit->handling.sdf));
    return edit->handling.das >= *(double *)least;
}

static void the_opponents_game_resumes_and_verifies(void) {
    TetrisPlaythrough *play = start("modern", "dig"), *copies[3];
    TetrisOpponent *opponent;
    TetrisEvents events;
    TetrisInput input;
    OK(tetris_opponent_new(5, 1, "survival", &opponent));
    OK(tetris_playthrough_set_handling(play, "100", NULL, "inf"));
    OK(tetris_playthrough_receive_garbage(play, 2));
    for (int tick = 0; tick < 900; tick++) {
        OK(tetris_opponent_input(opponent, play, &input));
        OK(tetris_playthrough_tick(play, input, &events));
    }
    TetrisProgress progress = state_of(play).progress;
    EXPECT(strcmp(progress.label, "rows dug") == 0 && progress.count > 0 && progress.goal == 100);

    File file = save(play);
    double least = 100;
    const TetrisVerifier fair = {"modern", 7, "dig", 2, 0, has_fair_das, &least};
    OK(tetris_playthrough_clone(play, &copies[0]));
    OK(tetris_playthrough_load(file.bytes, file.size, &copies[1]));
    const TetrisPolicy unfinished = {.unmet_goal = true};
    REFUSED(BAD_FILE, "goal", tetris_verify(&fair, file.bytes, file.size, &copies[2]));
    OK(tetris_verify_with_policy(&fair, &unfinished, file.bytes, file.size, &copies[2]));
    for (int i = 0; i < 3; i++) {
        EXPECT(are_equal(play, copies[i]));
        tetris_playthrough_free(copies[i]);
    }

    TetrisVerifier others[] = {fair, fair, fair, fair, fair};
    const char *causes[] = {"not the new game", "mode", "garbage", "limit", "handling"};
    others[0].seed = 8;
    others[1].mode = NULL;
    others[2].garbage = 0;
    others[3].limit = 899;
    others[4].edits = NULL;
    for (int i = 0; i < 5; i++) {
        REFUSED(BAD_FILE, causes[i], tetris_verify(&others[i], file.bytes, file.size, copies));
    }
    least = 101;
    REFUSED(BAD_FILE, "handling", tetris_verify(&fair, file.bytes, file.size, copies));
    for (size_t size = 0; size < file.size; size++) {
        EXPECT(tetris_playthrough_load(file.bytes, size, copies) == TETRIS_STATUS_BAD_FILE);
    }
    free(file.bytes);
    tetris_opponent_free(opponent);
    tetris_playthrough_free(play);
}

static bool has_the_usual_pace(const TetrisEdit *edit, void *context) {
    (void)context;
    return edit->handling.sdf == 0;
}

static void a_verifier_can_tell_that_a_paced_soft_drop_is_unchanged(void) {
    TetrisPlaythrough *play = start("nes", NULL), *verified;
    TetrisVerifier verifier = {.rules = "nes", .seed = 7, .edits = has_the_usual_pace};
    OK(tetris_playthrough_set_handling(play, "100", NULL, NULL));
    File file = save(play);
    OK(tetris_verify(&verifier, file.bytes, file.size, &verified));
    free(file.bytes);
    tetris_playthrough_free(verified);
    tetris_playthrough_free(play);
}

static void a_policy_limits_the_handling_which_a_restart_keeps(void) {
    TetrisPlaythrough *play = start("modern", NULL), *verified;
    OK(tetris_playthrough_set_handling(play, "50", "0", NULL));
    OK(tetris_playthrough_restart(play, 8));
    File file = save(play);

    const TetrisVerifier verifier = {.rules = "modern", .seed = 8};
    TetrisPolicy policy = {.min_das = "50"};
    REFUSED(BAD_FILE, "ARR",
            tetris_verify_with_policy(&verifier, &policy, file.bytes, file.size, &verified));
    policy.min_arr = "0";
    OK(tetris_verify_with_policy(&verifier, &policy, file.bytes, file.size, &verified));
    policy.max_sdf = "fast";
    REFUSED(BAD_ARGUMENT, "SDF",
            tetris_verify_with_policy(&verifier, &policy, file.bytes, file.size, &verified));
    REFUSED(NULL_POINTER, "policy",
            tetris_verify_with_policy(&verifier, NULL, file.bytes, file.size, &verified));
    free(file.bytes);
    tetris_playthrough_free(verified);
    tetris_playthrough_free(play);
}

// Each hard drop is a perfect clear, which sends ten rows.
static const char BARS[] = "preset = 'modern'\nwell = '4x20'\ndeal = { bag_of = 'I' }";

static TetrisMatchState match_state(const TetrisMatch *versus) {
    TetrisMatchState state;
    OK(tetris_match_state(versus, &state));
    return state;
}

// Three seats, of which the first has attacked the third.
static TetrisMatch *after_an_attack(void) {
    TetrisMatch *versus;
    TetrisInputQueue *keys;
    const TetrisPlaythrough *seat;
    TetrisInput inputs[3] = {{0}};
    OK(tetris_match_new(BARS, 7, 3, NULL, &versus));
    OK(tetris_match_aim(versus, 0, 2));
    OK(tetris_match_seat(versus, 0, &seat));
    OK(tetris_input_queue_new(&keys));
    OK(tetris_input_queue_tap(keys, TETRIS_BUTTON_HARD_DROP));
    OK(tetris_input_queue_take(keys, seat, &inputs[0]));
    REFUSED(BAD_ARGUMENT, "count", tetris_match_tick(versus, inputs, 4));
    REFUSED(NULL_POINTER, "inputs", tetris_match_tick(versus, NULL, 3));
    OK(tetris_match_tick(versus, inputs, 3));
    tetris_input_queue_free(keys);
    return versus;
}

static void a_match_sends_attacks_and_knows_its_winner(void) {
    TetrisMatch *versus = after_an_attack(), *copy;
    const TetrisPlaythrough *seat;
    TetrisEvents events;
    TetrisStanding standing;
    OK(tetris_match_events(versus, 0, &events));
    OK(tetris_match_seat(versus, 2, &seat));
    OK(tetris_match_standing(versus, 2, &standing));
    EXPECT(events.sent == 10 && state_of(seat).pending_garbage == 10);
    EXPECT(standing.received == 10 && standing.last_attacker == 0 && standing.place == 0);
    REFUSED(BAD_ARGUMENT, "seat", tetris_match_seat(versus, 3, &seat));
    REFUSED(BAD_ARGUMENT, "itself", tetris_match_aim(versus, 1, 1));
    REFUSED(BAD_ARGUMENT, "seats", tetris_match_new(BARS, 7, 101, NULL, &copy));

    OK(tetris_match_clone(versus, &copy));
    OK(tetris_match_set_handling(versus, 1, "50", NULL, NULL));
    OK(tetris_match_forfeit(versus, 0));
    OK(tetris_match_forfeit(versus, 2));
    EXPECT(match_state(versus).is_over && match_state(versus).winner == 1);
    EXPECT(!match_state(copy).is_over && match_state(copy).winner == -1);
    OK(tetris_match_restart(versus, 8));
    EXPECT(!match_state(versus).is_over && match_state(versus).ticks == 0);
    tetris_match_free(copy);
    tetris_match_free(versus);
}

static void a_match_resumes_verifies_plays_back_and_seeks(void) {
    TetrisMatch *versus = after_an_attack(), *copies[3];
    uint8_t file[4096];
    size_t size;
    OK(tetris_match_save(versus, file, sizeof file, &size));
    const TetrisVerifier verifier = {.rules = BARS, .seed = 7};
    const TetrisPolicy unfinished = {.unmet_goal = true};
    REFUSED(BAD_FILE, "3 seats",
            tetris_verify_match(&verifier, &unfinished, file, size, 2, copies));
    OK(tetris_verify_match(&verifier, &unfinished, file, size, 3, &copies[0]));
    OK(tetris_match_load(file, size, &copies[1]));

    TetrisPlayback *playback;
    TetrisPlaybackState state;
    TetrisEvents events;
    const TetrisPlaythrough *seat;
    bool has_played;
    OK(tetris_playback_open(file, size, &playback));
    OK(tetris_playback_step(playback, &has_played));
    OK(tetris_playback_events(playback, 0, &events));
    OK(tetris_playback_match(playback, &copies[2]));
    EXPECT(has_played && events.sent == 10);
    OK(tetris_playback_seek(playback, 0));
    OK(tetris_playback_state(playback, &state));
    OK(tetris_playback_seat(playback, 2, &seat));
    EXPECT(state.seats == 3 && state.length == 1 && state.position == 0);
    EXPECT(state_of(seat).pending_garbage == 0);
    REFUSED(BAD_ARGUMENT, "seat", tetris_playback_seat(playback, 3, &seat));

    for (int i = 0; i < 3; i++) {
        EXPECT(match_state(copies[i]).digest == match_state(versus).digest);
        tetris_match_free(copies[i]);
    }
    tetris_playback_free(playback);
    tetris_match_free(versus);
}

static void a_bad_argument_is_refused_and_changes_nothing(void) {
    TetrisPlaythrough *play = start("guideline", NULL), *before = start("guideline", NULL);
    TetrisPlaythrough *none = NULL;
    TetrisInputQueue *keys;
    TetrisClock *clock;
    TetrisOpponent *opponent;
    TetrisEvents events;
    TetrisState state;
    TetrisKind kind;
    const TetrisVerifier verifier = {.rules = "guideline", .seed = 7}, empty = {0};
    File file = save(play);
    uint8_t *small = malloc(10);
    TetrisInput input = {0}, wrong = {UINT32_MAX};
    uint32_t number;
    size_t size = 0;
    OK(tetris_input_queue_new(&keys));
    OK(tetris_input_queue_tap(keys, TETRIS_BUTTON_HARD_DROP));
    OK(tetris_clock_new(play, &clock));
    OK(tetris_opponent_new(1, 1, NULL, &opponent));

    REFUSED(NULL_POINTER, "rules", tetris_playthrough_new(NULL, 1, NULL, &none));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_new("nes", 1, NULL, NULL));
    REFUSED(NULL_POINTER, "file", tetris_playthrough_load(NULL, 0, &none));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_load(file.bytes, file.size, NULL));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_clone(NULL, &none));
    REFUSED(NULL_POINTER, "copy", tetris_playthrough_clone(play, NULL));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_save(NULL, small, 10, &size));
    REFUSED(NULL_POINTER, "buffer", tetris_playthrough_save(play, NULL, 10, &size));
    REFUSED(NULL_POINTER, "size", tetris_playthrough_save(play, file.bytes, file.size, NULL));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_tick(NULL, input, &events));
    REFUSED(NULL_POINTER, "events", tetris_playthrough_tick(play, input, NULL));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_set_handling(NULL, "1", "1", "1"));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_receive_garbage(NULL, 1));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_state(NULL, &state));
    REFUSED(NULL_POINTER, "state", tetris_playthrough_state(play, NULL));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_well(NULL, small, 10));
    REFUSED(NULL_POINTER, "buffer", tetris_playthrough_well(play, NULL, 400));
    REFUSED(NULL_POINTER, "play", tetris_playthrough_kind(NULL, 0, &kind));
    REFUSED(NULL_POINTER, "kind", tetris_playthrough_kind(play, 0, NULL));
    REFUSED(NULL_POINTER, "keys", tetris_input_queue_new(NULL));
    REFUSED(NULL_POINTER, "keys", tetris_input_queue_set(NULL, 0, true));
    REFUSED(NULL_POINTER, "keys", tetris_input_queue_tap(NULL, 0));
    REFUSED(NULL_POINTER, "keys", tetris_input_queue_take(NULL, play, &input));
    REFUSED(NULL_POINTER, "play", tetris_input_queue_take(keys, NULL, &input));
    REFUSED(NULL_POINTER, "input", tetris_input_queue_take(keys, play, NULL));
    REFUSED(NULL_POINTER, "play", tetris_clock_new(NULL, &clock));
    REFUSED(NULL_POINTER, "clock", tetris_clock_new(play, NULL));
    REFUSED(NULL_POINTER, "clock", tetris_clock_advance(NULL, 10, &number));
    REFUSED(NULL_POINTER, "ticks", tetris_clock_advance(clock, 10, NULL));
    REFUSED(NULL_POINTER, "opponent", tetris_opponent_new(1, 1, NULL, NULL));
    REFUSED(NULL_POINTER, "opponent", tetris_opponent_input(NULL, play, &input));
    REFUSED(NULL_POINTER, "play", tetris_opponent_input(opponent, NULL, &input));
    REFUSED(NULL_POINTER, "input", tetris_opponent_input(opponent, play, NULL));
    REFUSED(NULL_POINTER, "verifier", tetris_verify(NULL, file.bytes, file.size, &none));
    REFUSED(NULL_POINTER, "rules", tetris_verify(&empty, file.bytes, file.size, &none));
    REFUSED(NULL_POINTER, "file", tetris_verify(&verifier, NULL, file.size, &none));
    REFUSED(NULL_POINTER, "play", tetris_verify(&verifier, file.bytes, file.size, NULL));
    EXPECT(size == 0);

    REFUSED(SHORT_BUFFER, "needs 220", tetris_playthrough_well(play, small, 10));
    REFUSED(SHORT_BUFFER, "has 10 bytes", tetris_playthrough_save(play, small, 10, &size));
    EXPECT(size == file.size);

    REFUSED(BAD_ARGUMENT, "presets are", tetris_playthrough_new("?", 1, NULL, &none));
    REFUSED(BAD_ARGUMENT, "UTF-8", tetris_playthrough_new("\xff", 1, NULL, &none));
    REFUSED(BAD_ARGUMENT, "modes are", tetris_playthrough_new("nes", 1, "?", &none));
    REFUSED(BAD_ARGUMENT, "64 MiB", tetris_playthrough_load(small, SIZE_MAX, &none));
    REFUSED(BAD_ARGUMENT, "input", tetris_playthrough_tick(play, wrong, &events));
    REFUSED(BAD_ARGUMENT, "ARR", tetris_playthrough_set_handling(play, "100", "-1", NULL));
    REFUSED(BAD_ARGUMENT, "7 kinds", tetris_playthrough_kind(play, 7, &kind));
    REFUSED(BAD_ARGUMENT, "7 kinds", tetris_playthrough_kind(play, -1, &kind));
    REFUSED(BAD_ARGUMENT, "button", tetris_input_queue_set(keys, 9, true));
    REFUSED(BAD_ARGUMENT, "button", tetris_input_queue_tap(keys, UINT32_MAX));
    REFUSED(BAD_ARGUMENT, "time", tetris_clock_advance(clock, NAN, &number));
    REFUSED(BAD_ARGUMENT, "level", tetris_opponent_new(0, 1, NULL, &opponent));
    REFUSED(BAD_ARGUMENT, "level", tetris_opponent_new(8, 1, NULL, &opponent));
    REFUSED(BAD_ARGUMENT, "style", tetris_opponent_new(1, 1, "?", &opponent));

    EXPECT(none == NULL && are_equal(play, before));
    OK(tetris_clock_advance(clock, 10, &number));
    EXPECT(number == 0);
    OK(tetris_input_queue_take(keys, play, &input));
    OK(tetris_playthrough_tick(play, input, &events));
    EXPECT(events.types & TETRIS_EVENT_HARD_DROP);

    free(small);
    free(file.bytes);
    tetris_opponent_free(opponent);
    tetris_clock_free(clock);
    tetris_input_queue_free(keys);
    tetris_playthrough_free(before);
    tetris_playthrough_free(play);
}

static void a_puzzle_has_a_hint_until_it_is_spoilt(void) {
    TetrisPlaythrough *play = start(
        "preset = 'modern'\n"
        "mode.puzzle = { board = '######....', queue = 'OI', goal = 'perfect-clear' }",
        NULL);
    bool is_found;
    TetrisPlacement next;
    OK(tetris_playthrough_hint(play, &is_found, &next));
    EXPECT(is_found && next.hold && next.kind == 0 && next.cell_count == 4);
    EXPECT(next.cells[0].x == 6 && next.cells[3].x == 9 && next.cells[3].y == 0);
    REFUSED(NULL_POINTER, "placement", tetris_playthrough_hint(play, &is_found, NULL));

    tap(play, TETRIS_BUTTON_HARD_DROP);
    OK(tetris_playthrough_hint(play, &is_found, &next));
    EXPECT(!is_found);
    tap(play, TETRIS_BUTTON_HARD_DROP);
    EXPECT(state_of(play).game_over == TETRIS_GAME_OVER_OUT_OF_PIECES);
    tetris_playthrough_free(play);
}

static void whole_moves_are_listed_and_played(void) {
    TetrisPlaythrough *play = start("preset = 'modern'\nmode.puzzle.queue = 'OIT'", NULL);
    TetrisEvents events;
    size_t count;
    OK(tetris_playthrough_placements(play, NULL, 0, &count));
    EXPECT(count == 9 + 17);
    TetrisPlacement *all = malloc(count * sizeof *all);
    REFUSED(SHORT_BUFFER, "needs 26", tetris_playthrough_placements(play, all, count - 1, &count));
    OK(tetris_playthrough_placements(play, all, count, &count));
    TetrisPlacement bar = all[count - 1], wrong = bar;
    EXPECT(!all[0].hold && all[0].kind == 3 && bar.hold && bar.kind == 0);
    free(all);

    wrong.orientation = 4;
    REFUSED(BAD_ARGUMENT, "orientation", tetris_playthrough_play(play, &wrong, &events));
    wrong = bar;
    wrong.y += 3;
    REFUSED(BAD_ARGUMENT, "cannot reach", tetris_playthrough_play(play, &wrong, &events));
    REFUSED(NULL_POINTER, "events", tetris_playthrough_play(play, &bar, NULL));
    EXPECT(state_of(play).pieces == 0);

    uint8_t tiles[400];
    OK(tetris_playthrough_play(play, &bar, &events));
    OK(tetris_playthrough_well(play, tiles, sizeof tiles));
    EXPECT((events.types & TETRIS_EVENT_LOCK) && state_of(play).held == 3);
    for (uint32_t at = 0; at < bar.cell_count; at++) {
        EXPECT(tiles[10 * bar.cells[at].y + bar.cells[at].x] == 1);
    }
    tetris_playthrough_free(play);
}

static void a_match_is_played_by_the_opponents_whole_moves(void) {
    TetrisMatch *versus;
    TetrisOpponent *opponent;
    const TetrisPlaythrough *seat;
    TetrisPlacement chosen;
    const TetrisPlacement *moves[] = {NULL, &chosen};
    bool is_found;
    OK(tetris_match_new(BARS, 7, 2, NULL, &versus));
    OK(tetris_opponent_new(5, 1, NULL, &opponent));
    OK(tetris_match_seat(versus, 1, &seat));
    OK(tetris_opponent_choose(opponent, seat, &is_found, &chosen));
    EXPECT(is_found);
    REFUSED(BAD_ARGUMENT, "each seat", tetris_match_play(versus, moves, 1));
    OK(tetris_match_play(versus, moves, 2));
    for (uint32_t index = 0; index < 2; index++) {
        OK(tetris_match_seat(versus, index, &seat));
        EXPECT(state_of(seat).pieces == index);
    }
    tetris_opponent_free(opponent);
    tetris_match_free(versus);
}

static void a_game_tells_the_handling_in_force(void) {
    TetrisPlaythrough *play = start("modern", NULL);
    TetrisHandling handling;
    OK(tetris_playthrough_set_handling(play, "3f", NULL, "inf"));
    OK(tetris_playthrough_handling(play, &handling));
    EXPECT(handling.das == 50 && isinf(handling.sdf));
    tetris_playthrough_free(play);
}

int main(void) {
    EXPECT(strcmp(tetris_error_message(), "") == 0);
    each_button_does_what_its_name_says();
    a_held_key_repeats_by_the_players_handling();
    events_tell_of_a_clear_and_of_garbage();
    the_largest_well_queue_and_pieces_fit();
    the_opponents_game_resumes_and_verifies();
    a_verifier_can_tell_that_a_paced_soft_drop_is_unchanged();
    a_policy_limits_the_handling_which_a_restart_keeps();
    a_match_sends_attacks_and_knows_its_winner();
    a_match_resumes_verifies_plays_back_and_seeks();
    a_puzzle_has_a_hint_until_it_is_spoilt();
    whole_moves_are_listed_and_played();
    a_match_is_played_by_the_opponents_whole_moves();
    a_game_tells_the_handling_in_force();
    a_bad_argument_is_refused_and_changes_nothing();
    tetris_playthrough_free(NULL);
    tetris_input_queue_free(NULL);
    tetris_clock_free(NULL);
    tetris_opponent_free(NULL);
    return 0;
}
