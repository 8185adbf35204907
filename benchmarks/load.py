"""A class arrives at once. Real websocket clients, on loopback, against a server started here."""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from statistics import median, quantiles

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from tests.browser import harness

WINDOW = 30  # seconds in which everyone arrives
PATIENCE = 60


def family(server: psutil.Process) -> list[psutil.Process]:
    """The server, and the helper that it starts under load."""
    return [server, *server.children()]


def resident(server: psutil.Process) -> int:
    return sum(process.memory_info().rss for process in family(server))


def busy_time(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in family(server))


async def open_link(address: str, query: str, sockets: AsyncExitStack) -> tuple[float, int]:
    """Seconds until the page's script has finished, and the bytes received."""
    start, received, has_player = time.monotonic(), 0, False
    stream = f"{address.replace('http', 'ws')}/_stcore/stream"
    async with asyncio.timeout(PATIENCE):
        socket = await sockets.enter_async_context(
            connect(stream, subprotocols=["streamlit"], max_size=None, proxy=None, compression=None)
        )
        request = BackMsg()
        request.rerun_script.query_string = query
        await socket.send(request.SerializeToString())
        async for data in socket:
            received += len(data)
            message = ForwardMsg.FromString(data)
            element = message.delta.new_element.WhichOneof("type")
            if element in ("exception", "alert"):
                raise RuntimeError(message)
            has_player |= (
                message.delta.new_element.bidi_component.component_name == "wardemo_player"
            )
            if message.WhichOneof("type") == "script_finished" and has_player:
                return time.monotonic() - start, received
    raise RuntimeError("The connection closed.")


async def a_class(name: str, address: str, server: psutil.Process, queries: list[str]) -> None:
    """Everyone arrives at a random moment, and stays until the last is served."""
    chance, memory = random.Random(1), []

    async def student(query: str) -> tuple[float, int]:
        await asyncio.sleep(chance.uniform(0, WINDOW))
        served = await open_link(address, query, sockets)
        memory.append(resident(server))
        return served

    busy = busy_time(server)
    async with AsyncExitStack() as sockets:
        results = await asyncio.gather(*map(student, queries), return_exceptions=True)
    waits, sizes = zip(*(r for r in results if isinstance(r, tuple)), strict=True)
    each = (busy_time(server) - busy) / len(queries)
    print(
        f"{name}: {len(results) - len(waits)} errors, median {median(waits):.2f} s, 95% within "
        f"{quantiles(waits, n=20)[-1]:.2f} s, {1000 * each:.0f} ms of CPU each, "
        f"peak {max(memory) / 1e6:.0f} MB, at most {max(sizes) / 1000:.0f} kB each"
    )


async def many_games(address: str, server: psutil.Process) -> None:
    for seed in range(1, 201):
        async with AsyncExitStack() as sockets:
            await open_link(address, f"seed={10_000 + seed}&cards=26", sockets)
        if seed % 100 == 0:
            print(f"After {seed} more games: {resident(server) / 1e6:.0f} MB")


async def main() -> None:
    with harness.serve() as (address, process):
        server = psutil.Process(process.pid)
        await a_class("300 on one link", address, server, ["seed=0&cards=26"] * 300)
        own = [f"seed={seed}&cards=26" for seed in range(1, 151)]
        await a_class("150 games of their own", address, server, own)
        await many_games(address, server)


if __name__ == "__main__":
    asyncio.run(main())
