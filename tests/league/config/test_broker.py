import pytest

from league.config.celery import app
from tests.journeys.processes import site_on


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["ack", "requeue"])
def test_a_task_that_ends_while_redis_is_down_makes_room_for_the_next(ending, tmp_path):
    with site_on("sqlite", tmp_path) as site:
        redis = site.start_redis()
        broker = app.connection_for_read(site.commish.environment["REDIS_URL"])
        queue, room = broker.SimpleQueue("tasks"), broker.default_channel.qos
        queue.consumer.qos(prefetch_count=1)
        queue.put("a task")
        task = queue.get(timeout=60)
        assert not room.can_consume()
        redis.kill()

        with pytest.raises(broker.connection_errors):
            getattr(task, ending)()

        assert room.can_consume()
        broker.collect()
