// `exchange COMMAND FILE [RULES]`, as .ci/languages runs it.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../tetris.h"

static void check(TetrisStatus status) {
    if (status == TETRIS_STATUS_OK) return;
    fprintf(stderr, "%s\n", tetris_error_message());
    exit(1);
}

static uint8_t bytes[1 << 20];

static TetrisPlaythrough *record_game(FILE *file) {
    TetrisPlaythrough *play;
    TetrisOpponent *opponent;
    check(tetris_playthrough_new("guideline", 1, "dig", &play));
    check(tetris_opponent_new(3, 1, NULL, &opponent));
    for (int tick = 0; tick < 2000; tick++) {
        TetrisEvents events;
        TetrisInput input;
        check(tetris_opponent_input(opponent, play, &input));
        check(tetris_playthrough_tick(play, input, &events));
    }
    tetris_opponent_free(opponent);
    size_t size;
    check(tetris_playthrough_save(play, bytes, sizeof bytes, &size));
    fwrite(bytes, 1, size, file);
    return play;
}

static TetrisPlaythrough *read_game(FILE *file, bool verifies, const char *rules) {
    TetrisPlaythrough *play;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    if (verifies) {
        TetrisVerifier verifier = {.rules = "guideline", .seed = 1, .mode = "dig"};
        TetrisPolicy policy = {.unmet_goal = true};
        check(tetris_verify_with_policy(&verifier, &policy, bytes, size, &play));
    } else if (rules) {
        check(tetris_playthrough_load_under(rules, bytes, size, &play));
    } else {
        check(tetris_playthrough_load(bytes, size, &play));
    }
    return play;
}

static TetrisMatch *record_match(FILE *file) {
    TetrisMatch *versus;
    TetrisOpponent *opponent;
    check(tetris_match_new("guideline", 1, 3, NULL, &versus));
    check(tetris_opponent_new(5, 1, NULL, &opponent));
    check(tetris_match_aim(versus, 2, 1));
    TetrisMatchState state = {0};
    while (!state.is_over) {
        const TetrisPlaythrough *seat;
        TetrisInput inputs[3] = {{0}};
        check(tetris_match_seat(versus, 2, &seat));
        check(tetris_opponent_input(opponent, seat, &inputs[2]));
        check(tetris_match_tick(versus, inputs, 3));
        check(tetris_match_state(versus, &state));
    }
    tetris_opponent_free(opponent);
    size_t size;
    check(tetris_match_save(versus, bytes, sizeof bytes, &size));
    fwrite(bytes, 1, size, file);
    return versus;
}

static TetrisMatch *verify_match(FILE *file) {
    TetrisMatch *versus;
    TetrisVerifier verifier = {.rules = "guideline", .seed = 1};
    TetrisPolicy strict = {0};
    size_t size = fread(bytes, 1, sizeof bytes, file);
    check(tetris_verify_match(&verifier, &strict, bytes, size, 3, &versus));
    return versus;
}

int main(int argc, char **argv) {
    if (argc < 3) return 2;
    bool records = strstr(argv[1], "record");
    FILE *file = fopen(argv[2], records ? "wb" : "rb");
    if (!file) return 2;

    if (strstr(argv[1], "-match")) {
        TetrisMatch *versus = records ? record_match(file) : verify_match(file);
        TetrisMatchState state;
        check(tetris_match_state(versus, &state));
        printf("winner %" PRId32 "\n", state.winner);
        tetris_match_free(versus);
    } else {
        bool verifies = strcmp(argv[1], "verify") == 0;
        TetrisPlaythrough *play = records ? record_game(file) : read_game(file, verifies, argv[3]);
        TetrisState state;
        check(tetris_playthrough_state(play, &state));
        printf("pieces %" PRIu32 " lines %" PRIu32 " score %" PRIu64 "\n", state.pieces,
               state.lines, state.score);
        tetris_playthrough_free(play);
    }
    return fclose(file);
}
