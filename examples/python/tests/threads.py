import sys
import threading
from collections.abc import Callable


def lets_threads_run(call: Callable[[], object]) -> bool:
    """Whether a waiting thread gets to run during one of many calls."""
    start, has_run = threading.Event(), threading.Event()

    def wait_and_run() -> None:
        start.wait()
        has_run.set()

    thread, interval = threading.Thread(target=wait_and_run), sys.getswitchinterval()
    # The interpreter then never switches threads of its own accord.
    sys.setswitchinterval(1000)
    try:
        thread.start()
        start.set()
        for _ in range(1000):
            call()
            if has_run.is_set():
                return True
        return False
    finally:
        sys.setswitchinterval(interval)
        thread.join()
