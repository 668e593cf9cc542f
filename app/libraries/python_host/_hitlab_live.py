"""A run that somebody plays. Whenever the program waits, Hitlab says what comes next, and when."""

from __future__ import annotations

import sys
import threading
from collections.abc import Sequence

import _hitlab_limits as limits
import _hitlab_loops as loops
import _hitlab_watching as watching
import recorder
from _hitlab_wire import Input, Wire

TICK = 0.01  # seconds, for a poll that is repeated
SHORTEST_SLEEP = 0.0001
READS_IN_A_TICK = 200  # of the clock, by a program that waits by watching it
MOVES_OF_AN_ANIMATION = 100_000
MOVES_OF_A_SLOW_ANIMATION = 20_000  # if it is about to be ended for taking too long
MOVES_OF_A_GAME = 20  # in a loop that a person can steer, or that watches the clock


class Player:
    def __init__(self, wire: Wire, options: Sequence[str]) -> None:
        self.wire = wire
        self.is_paced = "paced" in options  # moves take their time, as in the real library
        self.closes_the_window = "closes" in options
        self.last_reading = 0.0
        self.variables_at_rest: object = None
        self.start_counting()

    def start_counting(self) -> None:
        """These count since the clock last moved."""
        self.polls: set[str] = set()
        self.clock_reads = 0
        self.moves = 0
        self.refreshes = 0
        self.moves_at_the_last_reading = 0
        self.moves_of_a_game = 0

    def answer(self, wants: str) -> recorder.Reply:
        given = None
        while given is None:
            given = self.wait(["click", "fresh"] if wants == "click" else ["text"], None)
        return given.as_reply()

    def report_so_far(self) -> None:
        self.wire.report()

    def exchange(self, **request: object) -> Input:
        if threading.current_thread() is not threading.main_thread():
            recorder.unsupported("a second thread that waits")
        if recorder.run.ending is not None:
            raise recorder.EndOfRun
        self.wire.stop_timing()
        self.wire.report(0, unfinished=recorder.run.unfinished_line, **request)
        given = self.wire.read_input()
        self.wire.start_timing(limits.MOST_SECONDS_WITHOUT_WAITING)
        if given.kind == "stop":
            recorder.end("waiting")
        return given

    def wait(self, hears: Sequence[str], until: float | None) -> Input | None:
        run = recorder.run
        run.finish_drawing()
        given = self.exchange(waits=(hears, until, recorder.line_of(sys._getframe(1))))
        if given.seconds > run.seconds or until is None:
            self.start_counting()
            watching.go_on_watching()
        run.seconds_idle += given.seconds - run.seconds
        run.seconds = given.seconds
        if given.kind == "time":
            return None
        run.replies_given += 1
        return given


player: Player | None = None


def begin_run(wire: Wire, options: Sequence[str]) -> None:
    global player
    player = Player(wire, options) if "live" in options else None
    recorder.run.player = player


def is_on() -> bool:
    return player is not None


def is_paced() -> bool:
    return player is not None and player.is_paced


def end_at_its_window() -> None:
    """With nothing left to do. If the player closes the window, the program may still print."""
    if player is None or not player.closes_the_window:
        recorder.end()
    recorder.end_but_for_printing()
    player.wire.start_timing(limits.MOST_SECONDS_IN_A_TEST)


def wait(hears: Sequence[str], until: float | None) -> Input | None:
    """Gives an input that it hears from before that time, or else None at that time."""
    if player is None or (not hears and until is not None and until <= recorder.run.seconds):
        return None
    return player.wait(hears, until)


def rest(hears: Sequence[str]) -> Input | None:
    """A main loop's wait. It is a step of the timeline, with the values that a handler left."""
    run = recorder.run
    if player is not None and run.describe is not None:
        run.finish_drawing()
        frame = recorder.own_frame(sys._getframe(1))
        calls, variables, comparisons = run.describe(frame)
        if comparisons or variables != player.variables_at_rest:
            player.variables_at_rest = variables
            recorder.stopped(recorder.line_of(frame), (calls, variables, comparisons))
    return wait(hears, None)


def sleep(seconds: float) -> None:
    wait((), recorder.run.seconds + max(seconds, SHORTEST_SLEEP))


def poll(name: str, hears: Sequence[str] = ()) -> Input | None:
    """A loop that polls without sleeping must still let time pass, so a repeat takes a tick."""
    if player is None:
        return None
    given = wait(hears, recorder.run.seconds + (TICK if name in player.polls else 0))
    player.polls.add(name)
    return given


def read_clock() -> float:
    """No two readings are equal, since a program may divide by their difference."""
    assert player is not None
    player.clock_reads += 1
    if player.moves > player.moves_at_the_last_reading:
        player.moves_at_the_last_reading = player.moves
        count_move_of_a_game()
    if player.clock_reads > READS_IN_A_TICK:
        sleep(TICK)
    player.last_reading = max(player.last_reading + 1e-6, recorder.run.seconds)
    return player.last_reading


def count_move() -> None:
    """Drawing takes no time, so an animation that never waits shows only by never ending."""
    if player is not None and not player.is_paced:
        player.moves += 1
        is_endless = player.moves > MOVES_OF_AN_ANIMATION or (
            player.moves > MOVES_OF_A_SLOW_ANIMATION
            and player.moves % 100 == 0
            and player.wire.is_nearly_out_of_time()
        )
        if is_endless and player.refreshes > 100:
            recorder.end("animation")


def count_move_of_a_game() -> None:
    if player is not None and not player.is_paced and loops.is_in_a_games_loop(sys._getframe(1)):
        player.moves_of_a_game += 1
        if min(player.moves_of_a_game, player.refreshes) > MOVES_OF_A_GAME:
            recorder.end("animation")


def count_refresh() -> None:
    """Of the real window. A program that turns those off is no slower in the real library."""
    if player is not None and not player.is_paced:
        player.refreshes += 1
        if player.refreshes > 4 * MOVES_OF_AN_ANIMATION:
            recorder.end("animation")
