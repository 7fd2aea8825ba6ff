// `exchange record|verify FILE` or `exchange load FILE [RULES]`, as .ci/languages runs it.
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

int main(int argc, char **argv) {
    static uint8_t bytes[1 << 20];
    if (argc < 3) return 2;
    bool records = strcmp(argv[1], "record") == 0;
    FILE *file = fopen(argv[2], records ? "wb" : "rb");
    if (!file) return 2;

    TetrisPlaythrough *play;
    if (records) {
        TetrisOpponent *opponent;
        TetrisEvents events;
        TetrisInput input;
        size_t size;
        check(tetris_playthrough_new("guideline", 1, "dig", &play));
        check(tetris_opponent_new(3, 1, NULL, &opponent));
        for (int tick = 0; tick < 2000; tick++) {
            check(tetris_opponent_input(opponent, play, &input));
            check(tetris_playthrough_tick(play, input, &events));
        }
        tetris_opponent_free(opponent);
        check(tetris_playthrough_save(play, bytes, sizeof bytes, &size));
        fwrite(bytes, 1, size, file);
    } else if (strcmp(argv[1], "load") == 0) {
        size_t size = fread(bytes, 1, sizeof bytes, file);
        check(argc > 3 ? tetris_playthrough_load_under(argv[3], bytes, size, &play) : tetris_playthrough_load(bytes, size, &play));
    } else {
        TetrisVerifier verifier = {.rules = "guideline", .seed = 1, .mode = "dig"};
        TetrisPolicy policy = {.unmet_goal = true};
        size_t size = fread(bytes, 1, sizeof bytes, file);
        check(tetris_verify_with_policy(&verifier, &policy, bytes, size, &play));
    }

    TetrisState state;
    check(tetris_playthrough_state(play, &state));
    printf("pieces %" PRIu32 " lines %" PRIu32 " score %" PRIu64 "\n", state.pieces, state.lines,
           state.score);
    tetris_playthrough_free(play);
    return fclose(file);
}
