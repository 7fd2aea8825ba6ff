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
  // A cause that only a game from another language can have, such as a mode that fails.
  TETRIS_GAME_OVER_OTHER,
  // The queue of a puzzle has ended.
  TETRIS_GAME_OVER_OUT_OF_PIECES,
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

// Two to 100 games that send each other garbage. Seats count from 0.
typedef struct TetrisMatch TetrisMatch;

// A player for any rules.
typedef struct TetrisOpponent TetrisOpponent;

// The file of a game or a match while it is watched. It goes by steps: a tick or a turn of whole moves,
// with the edits that follow it.
typedef struct TetrisPlayback TetrisPlayback;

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
  // The rows of attack that are left after cancelling waiting garbage. A match sends them on.
  uint32_t sent;
  // The rows of garbage that entered.
  uint32_t garbage;
  // What to announce for the clear, such as `T-spin double`, with a line for each bonus.
  char label[96];
} TetrisEvents;

// Times are in milliseconds.
typedef struct TetrisHandling {
  double das;
  double arr;
  // In times gravity, or infinity for an instant soft drop. It is 0 where the rules have a fixed pace
  // instead, as `nes` has: pass NULL to keep that. It is NaN for any other fixed pace.
  double sdf;
  double das_cut;
  double misdrop_guard;
} TetrisHandling;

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

typedef struct TetrisMatchState {
  uint32_t seats;
  // Whether it has ended. Without a winner, it is then a draw.
  bool is_over;
  // The last seat standing, or the first to have met the goal, or -1.
  int32_t winner;
  uint64_t ticks;
  // A hash of every game and standing, which is the same in every language. Peers compare it.
  uint64_t digest;
} TetrisMatchState;

// How one seat stands. Where there is no such seat, a field is -1.
typedef struct TetrisStanding {
  // The seat that its attacks go to.
  int32_t target;
  int32_t last_attacker;
  int32_t knocked_out_by;
  uint32_t knock_outs;
  // Rows of garbage, after cancelling.
  uint64_t sent;
  uint64_t received;
  // From 1, once it is out or the match is over, and else 0. Seats that tie have the same.
  uint32_t place;
  bool has_forfeited;
} TetrisStanding;

// Columns count from the left and rows from the bottom, both from 0.
typedef struct TetrisCell {
  int32_t x;
  int32_t y;
} TetrisCell;

// A whole move.
typedef struct TetrisPlacement {
  // Whether to hold first, and place the piece that comes in.
  bool hold;
  int32_t kind;
  // How many quarter turns clockwise from its spawn, from 0 to 3.
  uint32_t orientation;
  // The lower left corner of the box in which it turns.
  int32_t x;
  int32_t y;
  // 0 for none, 1 for a mini spin and 2 for a full one.
  uint32_t spin;
  // The cells that it covers. They follow from the rest, and are ignored in an argument.
  uint32_t cell_count;
  struct TetrisCell cells[25];
} TetrisPlacement;

typedef struct TetrisPlaybackState {
  // A game alone has one.
  uint32_t seats;
  // How many steps the file has.
  uint64_t length;
  // How many of them have been played.
  uint64_t position;
  // Whether the next is a whole move. That takes no time, so a viewer waits a little before it.
  bool is_before_move;
} TetrisPlaybackState;

// A change to a game that no key made. A verifier checks a mode's own edits without asking.
typedef struct TetrisEdit {
  // Such as `handling` or `play`.
  char name[32];
  // For any edit but `handling`, each part is NaN.
  struct TetrisHandling handling;
} TetrisEdit;

// What a file must be. With all but the first three fields zero, it is the game that
// `tetris_playthrough_new` starts from those, played by keys, with the handling of the rules and no
// garbage, to its goal if it has one, in at most 5,184,000 ticks.
typedef struct TetrisVerifier {
  const char *rules;
  uint64_t seed;
  const char *mode;
  // Exactly how many rows the game must have received. When they came is not checked.
  uint64_t garbage;
  // The most ticks, and the most edits, in place of 5,184,000.
  uint64_t limit;
  // Says whether to accept an edit. It gets `context`, and must return in the usual way.
  bool (*edits)(const struct TetrisEdit *edit, void *context);
  void *context;
} TetrisVerifier;

// What else a verifier accepts. With all fields zero, that is nothing.
typedef struct TetrisPolicy {
  // With any of these three, a player's own handling is accepted if no part of it is faster. They are
  // typed as for `tetris_playthrough_set_handling`. A part that is NULL may be no faster than the
  // rules have it.
  const char *min_das;
  const char *min_arr;
  const char *max_sdf;
  // Accepts a game that is lost, or stops, before its goal.
  bool unmet_goal;
  // Accepts a game from before a correction to its rules. This suits an archive, and no leaderboard.
  bool earlier_revisions;
} TetrisPolicy;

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

// Goes on from a file of any release, of up to 64 MiB. It checks the checksums, but only
// `tetris_verify` can tell whether the game is true.
enum TetrisStatus tetris_playthrough_load(const uint8_t *file,
                                          size_t size,
                                          struct TetrisPlaythrough **play);

// The same, with the rules for a file of 0.1.0 or 0.2.0, which has only a fingerprint of custom ones.
enum TetrisStatus tetris_playthrough_load_under(const char *rules,
                                                const uint8_t *file,
                                                size_t size,
                                                struct TetrisPlaythrough **play);

// Makes it the new game of this seed, with the same rules, mode and handling.
enum TetrisStatus tetris_playthrough_restart(struct TetrisPlaythrough *play, uint64_t seed);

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

// Tells the handling in force.
enum TetrisStatus tetris_playthrough_handling(const struct TetrisPlaythrough *play,
                                              struct TetrisHandling *handling);

// Queues an attack from outside. Between players, a `TetrisMatch` does that.
enum TetrisStatus tetris_playthrough_receive_garbage(struct TetrisPlaythrough *play, uint32_t rows);

// Tells the score, the queue, the size of the well and all else that is shown around it.
enum TetrisStatus tetris_playthrough_state(const struct TetrisPlaythrough *play,
                                           struct TetrisState *state);

// Writes the tile of each cell at `y * state.columns + x`. Any well fits in 400 bytes.
//
// An empty cell is 0. The manual's page on languages, `docs/languages.md`, has the other tiles.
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

// Starts a match. The other arguments are as for `tetris_playthrough_new`, and hold for every seat.
enum TetrisStatus tetris_match_new(const char *rules,
                                   uint64_t seed,
                                   uint32_t seats,
                                   const char *mode,
                                   struct TetrisMatch **versus);

// Goes on from the file of a match. Only `tetris_verify_match` can tell whether it is true.
enum TetrisStatus tetris_match_load(const uint8_t *file, size_t size, struct TetrisMatch **versus);

// Makes it the next round: the new match of this seed, with the same rules, mode and handlings.
enum TetrisStatus tetris_match_restart(struct TetrisMatch *versus, uint64_t seed);

// Makes a copy, for rollback. It costs as little after an hour as at the start.
enum TetrisStatus tetris_match_clone(const struct TetrisMatch *versus, struct TetrisMatch **copy);

void tetris_match_free(struct TetrisMatch *versus);

// Writes the file of the whole match, as `tetris_playthrough_save` does that of a game.
enum TetrisStatus tetris_match_save(const struct TetrisMatch *versus,
                                    uint8_t *buffer,
                                    size_t capacity,
                                    size_t *size);

// Plays one tick with an input for each seat, and then lets the attacks cross. Once the match is over it
// does nothing.
enum TetrisStatus tetris_match_tick(struct TetrisMatch *versus,
                                    const struct TetrisInput *inputs,
                                    size_t count);

// Tells what happened to a seat in the last tick or turn.
enum TetrisStatus tetris_match_events(const struct TetrisMatch *versus,
                                      uint32_t seat,
                                      struct TetrisEvents *events);

// Lends the game of a seat, to draw or to show to an opponent. Do not free it, and ask again after any
// call that changes the match.
enum TetrisStatus tetris_match_seat(const struct TetrisMatch *versus,
                                    uint32_t seat,
                                    const struct TetrisPlaythrough **play);

// Tells how far the match is, and who has won.
enum TetrisStatus tetris_match_state(const struct TetrisMatch *versus,
                                     struct TetrisMatchState *state);

// Tells how a seat stands.
enum TetrisStatus tetris_match_standing(const struct TetrisMatch *versus,
                                        uint32_t seat,
                                        struct TetrisStanding *standing);

// Sends this seat's attacks to the target, until that is out. At first each aims at the next.
enum TetrisStatus tetris_match_aim(struct TetrisMatch *versus, uint32_t seat, uint32_t target);

// Takes a seat out, such as when its player has left.
enum TetrisStatus tetris_match_forfeit(struct TetrisMatch *versus, uint32_t seat);

// Gives a seat that is in play a handling, as `tetris_playthrough_set_handling` does.
enum TetrisStatus tetris_match_set_handling(struct TetrisMatch *versus,
                                            uint32_t seat,
                                            const char *das,
                                            const char *arr,
                                            const char *sdf);

// Writes every place where the piece, or the one that hold would bring, can lock, with tucks and spins.
// It sets `count` even if the buffer is too short. To ask for the count alone, pass NULL with a capacity
// of 0, which succeeds.
enum TetrisStatus tetris_playthrough_placements(const struct TetrisPlaythrough *play,
                                                struct TetrisPlacement *placements,
                                                size_t capacity,
                                                size_t *count);

// Locks the piece there at once. No time passes. The replay holds it as the edit `play`.
enum TetrisStatus tetris_playthrough_play(struct TetrisPlaythrough *play,
                                          const struct TetrisPlacement *placement,
                                          struct TetrisEvents *events);

// Plays a turn with a whole move for each seat, and then lets the attacks cross. A seat whose pointer is
// NULL does not move.
enum TetrisStatus tetris_match_play(struct TetrisMatch *versus,
                                    const struct TetrisPlacement *const *placements,
                                    size_t count);

// Gives the opponent's whole move. There is none without a piece, or if every move loses.
enum TetrisStatus tetris_opponent_choose(struct TetrisOpponent *opponent,
                                         const struct TetrisPlaythrough *play,
                                         bool *is_found,
                                         struct TetrisPlacement *placement);

// Gives the next move towards the goal of a puzzle. Without one, it is the first of a perfect clear, or
// else the opponent's best. There is none without a piece, or if it finds no way to the goal.
enum TetrisStatus tetris_playthrough_hint(const struct TetrisPlaythrough *play,
                                          bool *is_found,
                                          struct TetrisPlacement *placement);

// Opens a file of any release, and stands before its first step.
enum TetrisStatus tetris_playback_open(const uint8_t *file,
                                       size_t size,
                                       struct TetrisPlayback **playback);

void tetris_playback_free(struct TetrisPlayback *playback);

// Plays one step, and tells whether there was one. It fails where the file is cut short, damaged or untrue.
enum TetrisStatus tetris_playback_step(struct TetrisPlayback *playback,
                                       bool *has_played);

// Goes to where this many steps have been played, or as far as the file goes. That is quick, either way,
// wherever it has been before. If it fails, it stands at the fault in the file.
enum TetrisStatus tetris_playback_seek(struct TetrisPlayback *playback,
                                       uint64_t position);

// Tells how long the file is, and where the playback stands.
enum TetrisStatus tetris_playback_state(const struct TetrisPlayback *playback,
                                        struct TetrisPlaybackState *state);

// Tells what happened to a seat in the last step.
enum TetrisStatus tetris_playback_events(const struct TetrisPlayback *playback,
                                         uint32_t seat,
                                         struct TetrisEvents *events);

// Lends the game of a seat, to draw. Do not free it, and ask again after a step or a seek.
enum TetrisStatus tetris_playback_seat(const struct TetrisPlayback *playback,
                                       uint32_t seat,
                                       const struct TetrisPlaythrough **play);

// Makes a copy of the match so far, if the file is of one.
enum TetrisStatus tetris_playback_match(const struct TetrisPlayback *playback,
                                        struct TetrisMatch **versus);

// Plays a file of up to 64 MiB again, and gives the game at its end, or the reason for refusing it.
enum TetrisStatus tetris_verify(const struct TetrisVerifier *verifier,
                                const uint8_t *file,
                                size_t size,
                                struct TetrisPlaythrough **play);

// The same, and accepts what the policy says.
enum TetrisStatus tetris_verify_with_policy(const struct TetrisVerifier *verifier,
                                            const struct TetrisPolicy *policy,
                                            const uint8_t *file,
                                            size_t size,
                                            struct TetrisPlaythrough **play);

// The same for the file of a match of this many seats. Its goal is to have an outcome.
enum TetrisStatus tetris_verify_match(const struct TetrisVerifier *verifier,
                                      const struct TetrisPolicy *policy,
                                      const uint8_t *file,
                                      size_t size,
                                      uint32_t seats,
                                      struct TetrisMatch **versus);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TETRIS_H */
