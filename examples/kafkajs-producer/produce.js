// Sends a few events to Eddy's topic. docs/client.md says how to run it.
import kafkajs from "kafkajs";

const { EDDY_KAFKA = "127.0.0.1:9092", EDDY_NAMESPACE = "eddy" } = process.env;

// An id makes an event count once, however often it is sent.
const events = [
  { id: "order-1", userId: "ali", itemId: "kettle", type: "purchase", revenue: 39 },
  { id: "order-1", userId: "ali", itemId: "teapot", type: "purchase", revenue: 24 },
  { id: "visit-7", userId: "bo", itemId: "kettle", type: "view" },
];

const kafka = new kafkajs.Kafka({ brokers: EDDY_KAFKA.split(",") });
const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
await producer.connect();
try {
  await producer.send({
    topic: `${EDDY_NAMESPACE}.events`,
    // Eddy takes any key or none. The user as the key keeps each user's events in order.
    messages: events.map((event) => ({ key: event.userId, value: JSON.stringify(event) })),
  });
  console.log(`Sent ${events.length} events.`);
} finally {
  await producer.disconnect();
}
