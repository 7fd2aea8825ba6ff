// Put before game.c, this plays it for 600 frames of 16 ms: left, a turn and a drop, again and
// again.
#include <SDL.h>
#include <stdbool.h>
#include <time.h>

static unsigned frame;

static int next_event(SDL_Event *event) {
    static const SDL_Keycode SCRIPT[] = {SDLK_LEFT, SDLK_UP, SDLK_SPACE};
    static bool is_polled;
    is_polled = !is_polled;
    if (!is_polled) return 0;
    frame++;
    event->type = frame > 600 ? SDL_QUIT : frame % 10 == 0 ? SDL_KEYDOWN : SDL_KEYUP;
    event->key.keysym.sym = SCRIPT[frame / 10 % 3];
    return 1;
}

#define SDL_PollEvent next_event
#define SDL_GetTicks64() ((Uint64)frame * 16)
#define SDL_Delay(milliseconds) (void)0
#define time(place) 1  // The seed.
