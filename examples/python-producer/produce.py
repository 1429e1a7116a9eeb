"""Sends a few events to Eddy's topic. docs/client.md says how to run it."""

import json
import os

from kafka import KafkaProducer

# An id makes an event count once, however often it is sent.
EVENTS = [
    {"id": "review-1", "userId": "cy", "itemId": "Tørst", "type": "rating", "value": 5},
    {"id": "review-2", "userId": "cy", "itemId": "kettle", "type": "rating", "value": 2},
]

topic = os.environ.get("EDDY_NAMESPACE", "eddy") + ".events"
producer = KafkaProducer(bootstrap_servers=os.environ.get("EDDY_KAFKA", "127.0.0.1:9092").split(","), acks="all")
try:
    # Eddy takes any key or none. The user as the key keeps each user's events in order.
    receipts = [producer.send(topic, key=e["userId"].encode(), value=json.dumps(e).encode()) for e in EVENTS]
    for receipt in receipts:
        receipt.get(timeout=60)  # Raises if the broker did not take the event.
    print(f"Sent {len(EVENTS)} events.")
finally:
    producer.close()
