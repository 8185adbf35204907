from concurrent.futures import ThreadPoolExecutor

from tests.support import Reader, lesson_of
from wardemo.ui.builder import Builder


def test_a_queue_gets_each_its_own_film_even_if_the_helper_dies():
    lessons = [lesson_of("war", f"seed={seed}&cards=1") for seed in range(4)]
    right = [Reader(lesson.film()).column("caption") for lesson in lessons]
    builder = Builder()
    try:
        for _ in range(2):
            with ThreadPoolExecutor(4) as pool:
                films = list(pool.map(builder.build, lessons))
            assert [Reader(film).column("caption") for film in films] == right
            if builder._helper:
                builder._helper.kill()
    finally:
        builder.close()
