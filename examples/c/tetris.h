// tetris-core for C and C++. `.ci/c --write` generates this file from the Rust beside it.
//
// A function that can fail returns a TetrisStatus. If that is not TETRIS_STATUS_OK, it has changed
// nothing, and tetris_error_message() names the cause. No pointer may be NULL unless its function says
// so. Texts are UTF-8 and end with a zero. Columns count from the left and rows from the bottom, both
// from 0. A handle may move between threads, but no other thread may use it while one changes it.

#ifndef TETRIS_H
#define TETRIS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Whether a call worked.
typedef enum TetrisStatus {
  TETRIS_STATUS_OK,
  TETRIS_STATUS_NULL_POINTER,
  // The result needs more room than the buffer has.
  TETRIS_STATUS_SHORT_BUFFER,
  // A number is out of range, or a text cannot be read.
  TETRIS_STATUS_BAD_ARGUMENT,
  // A file is damaged or of another kind, or the verifier refuses it.
  TETRIS_STATUS_BAD_FILE,
} TetrisStatus;

// Why a game is over.
typedef enum TetrisGameOver {
  // It is not over.
  TETRIS_GAME_OVER_NONE,
  TETRIS_GAME_OVER_BLOCK_OUT,
  TETRIS_GAME_OVER_LOCK_OUT,
  TETRIS_GAME_OVER_TOP_OUT,
  // The goal is met.
  TETRIS_GAME_OVER_LINES_CLEARED,
  // The goal is met.
  TETRIS_GAME_OVER_TIME_UP,
  // A cause that only a game from another language can have, such as running out of pieces.
  TETRIS_GAME_OVER_OTHER,
} TetrisGameOver;

// What a key does.
typedef enum TetrisButton {
  TETRIS_BUTTON_LEFT,
  TETRIS_BUTTON_RIGHT,
  TETRIS_BUTTON_SOFT_DROP,
  // Takes the piece to the floor, and does not lock it.
  TETRIS_BUTTON_SONIC_DROP,
  TETRIS_BUTTON_HARD_DROP,
  TETRIS_BUTTON_CLOCKWISE,
  TETRIS_BUTTON_COUNTER_CLOCKWISE,
  TETRIS_BUTTON_HALF_TURN,
  TETRIS_BUTTON_HOLD,
} TetrisButton;

// The bits of `TetrisEvents.types`.
typedef enum TetrisEvent {
  TETRIS_EVENT_HOLD = (1 << 0),
  TETRIS_EVENT_SHIFT = (1 << 1),
  TETRIS_EVENT_TURN = (1 << 2),
  // A press did nothing, such as a turn without room.
  TETRIS_EVENT_REFUSAL = (1 << 3),
  TETRIS_EVENT_HARD_DROP = (1 << 4),
  TETRIS_EVENT_FALL = (1 << 5),
  TETRIS_EVENT_LANDING = (1 << 6),
  TETRIS_EVENT_LOCK = (1 << 7),
  // Full rows, or a spin without any.
  TETRIS_EVENT_CLEAR = (1 << 8),
  TETRIS_EVENT_ATTACK = (1 << 9),
  // Cleared rows left the well, so that those above fell.
  TETRIS_EVENT_COLLAPSE = (1 << 10),
  // Garbage entered the well.
  TETRIS_EVENT_GARBAGE = (1 << 11),
  TETRIS_EVENT_LEVEL_UP = (1 << 12),
  TETRIS_EVENT_SPAWN = (1 << 13),
  // A mode may let the game go on after this, as `zen` does.
  TETRIS_EVENT_GAME_OVER = (1 << 14),
} TetrisEvent;

// Turns real time into ticks, so that a game runs at the same speed on any screen.
typedef struct TetrisClock TetrisClock;

// The keys between two ticks. It loses no tap and keeps their order. The game does the repeating.
typedef struct TetrisInputQueue TetrisInputQueue;

// A player for any rules.
typedef struct TetrisOpponent TetrisOpponent;

// A whole game: its rules, its mode, its state and its replay.
typedef struct TetrisPlaythrough TetrisPlaythrough;

// The keys of one tick, as a `TetrisInputQueue` or a `TetrisOpponent` gives them. No keys are 0. It is
// a struct so that a `TetrisButton` cannot be passed for it.
typedef struct TetrisInput {
  uint32_t bits;
} TetrisInput;

// What happened in a tick. If a mode made several clears in it, their numbers are added up.
typedef struct TetrisEvents {
  // The bit of each `TetrisEvent` that happened.
  uint32_t types;
  // How many lines were cleared.
  uint32_t lines;
  // The points for the clear.
  uint64_t points;
  // The rows of attack that are left after cancelling waiting garbage. They go to the other player.
  uint32_t sent;
  // The rows of garbage that entered.
  uint32_t garbage;
  // What to announce for the clear, such as `T-spin double`, with a line for each bonus.
  char label[96];
} TetrisEvents;

// How far the player has got, in a mode that counts something.
typedef struct TetrisProgress {
  // What is counted, such as `rows dug`. It is empty if nothing is.
  char label[32];
  uint32_t count;
  // The count that wins, or 0.
  uint32_t goal;
} TetrisProgress;

// All that there is to show beside the well. A kind is an index into the pieces of the rules. The
// tetrominoes are in the order I, J, L, O, S, T, Z.
typedef struct TetrisState {
  uint64_t score;
  // The game time, in milliseconds.
  double elapsed;
  uint32_t level;
  uint32_t lines;
  // How many pieces have locked.
  uint32_t pieces;
  enum TetrisGameOver game_over;
  // How many columns the well has, up to 10.
  int32_t columns;
  // How many rows are on show, up to 40: those of the well, and the headroom.
  int32_t rows;
  // How many of those are above the well, where pieces appear.
  int32_t headroom;
  // The kinds that come next, and -1 after the last.
  int32_t previews[7];
  // The kind in hold, or -1.
  int32_t held;
  bool can_hold;
  // How much of the lock delay has run out, from 0 to 99.
  uint32_t lock_percent;
  // How far the clearing of full rows has got, from 0 to 99.
  uint32_t clear_percent;
  // The rows of garbage that have been received, and have not entered yet.
  uint32_t pending_garbage;
  // How many of those have arrived. The rest are still on their way.
  uint32_t ready_garbage;
  struct TetrisProgress progress;
} TetrisState;

// A kind of piece, as it is drawn in hold or a preview.
typedef struct TetrisKind {
  int32_t width;
  int32_t height;
  // The tile of each cell at `[y][x]`, as in the well.
  uint8_t tiles[5][5];
} TetrisKind;

// Times are in milliseconds.
typedef struct TetrisHandling {
  double das;
  double arr;
  // In times gravity. It is infinity for an instant soft drop. One with a pace of its own, as under
  // `nes`, is 0 if that is the pace of the rules, and else NaN.
  double sdf;
  double das_cut;
  double misdrop_guard;
} TetrisHandling;

// A change to a game that no key made. A verifier checks a mode's own edits without asking.
typedef struct TetrisEdit {
  // Such as `handling` or `play`.
  char name[32];
  // For any edit but `handling`, each part is NaN.
  struct TetrisHandling handling;
} TetrisEdit;

// What a file must be. With all but the first three fields zero, it is the game that
// `tetris_playthrough_new` starts from those, played by keys, with the handling of the rules and no
// garbage, for at most 24 hours.
typedef struct TetrisVerifier {
  const char *rules;
  uint64_t seed;
  const char *mode;
  // Exactly how many rows the game must have received. When they came is not checked.
  uint64_t garbage;
  // The most ticks, and the most edits, in place of 24 hours' worth.
  uint64_t limit;
  // Says whether to accept an edit. It gets `context`, and must return in the usual way.
  bool (*edits)(const struct TetrisEdit *edit, void *context);
  void *context;
} TetrisVerifier;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Why the last failed call on this thread failed. The text lasts until the next one fails.
const char *tetris_error_message(void);

// Starts a game. `rules` is the name of a preset, or the text of a rules file. The seed decides the
// pieces. `mode` is the name of a mode, or NULL. The message for an unknown name lists the known ones.
enum TetrisStatus tetris_playthrough_new(const char *rules,
                                         uint64_t seed,
                                         const char *mode,
                                         struct TetrisPlaythrough **play);

// Goes on from a file of up to 64 MiB. It checks the checksums, but only `tetris_verify` can tell
// whether the game is true.
enum TetrisStatus tetris_playthrough_load(const uint8_t *file,
                                          size_t size,
                                          struct TetrisPlaythrough **play);

// Makes a copy, for undo or for looking ahead. It costs as little after an hour as at the start.
enum TetrisStatus tetris_playthrough_clone(const struct TetrisPlaythrough *play,
                                           struct TetrisPlaythrough **copy);

// Frees a game. Like every function that frees, it accepts NULL.
void tetris_playthrough_free(struct TetrisPlaythrough *play);

// Writes the file of the game, which is a saved game and a replay in one. It sets `size` even if the
// buffer is too short. To ask for the size alone, pass NULL with a capacity of 0, which succeeds.
enum TetrisStatus tetris_playthrough_save(const struct TetrisPlaythrough *play,
                                          uint8_t *buffer,
                                          size_t capacity,
                                          size_t *size);

// Plays one tick. Once the game is over it does nothing.
enum TetrisStatus tetris_playthrough_tick(struct TetrisPlaythrough *play,
                                          struct TetrisInput input,
                                          struct TetrisEvents *events);

// Gives the player a handling, at any time, as players type it: `"100"` milliseconds, `"6f"` or
// `"0.1s"`, and an SDF of `"20"` or `"inf"`. A part that is NULL goes back to the rules' own. The replay
// holds a change as the edit `handling`.
enum TetrisStatus tetris_playthrough_set_handling(struct TetrisPlaythrough *play,
                                                  const char *das,
                                                  const char *arr,
                                                  const char *sdf);

// Queues an attack: the `sent` of the other player's events.
enum TetrisStatus tetris_playthrough_receive_garbage(struct TetrisPlaythrough *play, uint32_t rows);

// Tells the score, the queue, the size of the well and all else that is shown around it.
enum TetrisStatus tetris_playthrough_state(const struct TetrisPlaythrough *play,
                                           struct TetrisState *state);

// Writes the tile of each cell at `y * state.columns + x`. Any well fits in 400 bytes.
//
// An empty cell is 0. `tile & 63` is one more than the kind, or 63 for garbage. `tile >> 6` is 0 for a
// locked block, 1 for one that is being cleared, 2 for the falling piece and 3 for its ghost.
enum TetrisStatus tetris_playthrough_well(const struct TetrisPlaythrough *play,
                                          uint8_t *buffer,
                                          size_t capacity);

// Gives the picture of a kind, such as a preview. The -1 that stands for none is refused.
enum TetrisStatus tetris_playthrough_kind(const struct TetrisPlaythrough *play,
                                          int32_t index,
                                          struct TetrisKind *kind);

// Makes a queue in which nothing is held or pressed.
enum TetrisStatus tetris_input_queue_new(struct TetrisInputQueue **keys);

void tetris_input_queue_free(struct TetrisInputQueue *keys);

// Says that a `TetrisButton` is down, or up. The system's repeats of a held key make no difference.
enum TetrisStatus tetris_input_queue_set(struct TetrisInputQueue *keys, uint32_t button, bool down);

// Presses a `TetrisButton` and lets go of it.
enum TetrisStatus tetris_input_queue_tap(struct TetrisInputQueue *keys, uint32_t button);

// Gives the input for the next tick of this game.
enum TetrisStatus tetris_input_queue_take(struct TetrisInputQueue *keys,
                                          const struct TetrisPlaythrough *play,
                                          struct TetrisInput *input);

// Makes a clock for the ticks of this game.
enum TetrisStatus tetris_clock_new(const struct TetrisPlaythrough *play,
                                   struct TetrisClock **clock);

void tetris_clock_free(struct TetrisClock *clock);

// Lets time pass, and gives the number of ticks that are due. After a stall it catches up by at most a
// quarter of a second. A time below zero counts as none.
enum TetrisStatus tetris_clock_advance(struct TetrisClock *clock,
                                       double milliseconds,
                                       uint32_t *ticks);

// Makes an opponent of a level from 1 to 7. `style` is `"attack"`, `"survival"` or `"score"`. NULL
// means attack.
enum TetrisStatus tetris_opponent_new(uint32_t level,
                                      uint64_t seed,
                                      const char *style,
                                      struct TetrisOpponent **opponent);

void tetris_opponent_free(struct TetrisOpponent *opponent);

// Gives its input for the next tick of the game that it plays. Call it once for each tick.
enum TetrisStatus tetris_opponent_input(struct TetrisOpponent *opponent,
                                        const struct TetrisPlaythrough *play,
                                        struct TetrisInput *input);

// Plays a file of up to 64 MiB again, and gives the game at its end, or the reason for refusing it.
// A game may stop before it is over, so look at `game_over` if that matters.
enum TetrisStatus tetris_verify(const struct TetrisVerifier *verifier,
                                const uint8_t *file,
                                size_t size,
                                struct TetrisPlaythrough **play);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TETRIS_H */
