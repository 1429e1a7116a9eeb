import kafkajs, { type Cluster, type Kafka, type PartitionAssigner } from "kafkajs";

/** kafkajs hands its connections to the cluster only to a consumer's assigner. This consumer never joins its group. */
export function clusterOf(kafka: Kafka): Cluster {
  let cluster: Cluster | undefined;
  const assigner: PartitionAssigner = (context) => {
    cluster = context.cluster;
    return kafkajs.PartitionAssigners.roundRobin(context);
  };
  kafka.consumer({ groupId: "never-joined", allowAutoTopicCreation: false, partitionAssigners: [assigner] });
  return cluster as Cluster;
}
