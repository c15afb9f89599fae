"""Kombu's Redis transport, mended so that a busy worker outlives Redis.

A worker asks for no more tasks than it has processes. Kombu counts a task until Redis has taken
its acknowledgement, so if Redis stops while every process is busy, the worker would never ask
again, nor notice that its connection is gone.
"""

from kombu.transport import redis, virtual


class QoS(redis.QoS):
    def ack(self, delivery_tag: str) -> None:
        try:
            super().ack(delivery_tag)
        finally:
            virtual.QoS.ack(self, delivery_tag)

    def reject(self, delivery_tag: str, requeue: bool = False) -> None:
        try:
            super().reject(delivery_tag, requeue)
        finally:
            virtual.QoS.ack(self, delivery_tag)


class Channel(redis.Channel):
    QoS = QoS


class Transport(redis.Transport):
    Channel = Channel
