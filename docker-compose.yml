# One Kafka, one Redis and Eddy's three services, reachable from this host only. See docs/deployment.md.
name: eddy

x-eddy: &eddy
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  restart: unless-stopped
  # Time for an updater to write its last checkpoint, which spares the next owner a replay.
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    kafka: { condition: service_healthy }
    redis: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - 'fetch("http://127.0.0.1:" + process.env.EDDY_PORT + "/readyz").then((r) => process.exit(r.ok ? 0 : 1))'
    interval: 10s
    timeout: 5s
    start_period: 2m

x-eddy-environment: &eddy-environment
  EDDY_HOST: 0.0.0.0
  EDDY_KAFKA: kafka:19092
  EDDY_REDIS: redis://:${EDDY_REDIS_PASSWORD:?put a password of letters and digits in .env, as in docs/deployment.md}@redis:6379
  EDDY_KEY: ${EDDY_KEY:?put a key of at least 16 characters in .env, as in docs/deployment.md}
  EDDY_NAMESPACE: ${EDDY_NAMESPACE:-eddy}
  EDDY_SHARDS: ${EDDY_SHARDS:-4}
  EDDY_ORIGINS: ${EDDY_ORIGINS:-}

services:
  ingest:
    <<: *eddy
    command: [ingest]
    environment: { <<: *eddy-environment, EDDY_PORT: 7071 }
    ports: ["127.0.0.1:${EDDY_INGEST_PORT:-7071}:7071"]

  # Publishes no port, so that any number can run.
  updater:
    <<: *eddy
    command: [updater]
    environment: { <<: *eddy-environment, EDDY_PORT: 7072 }

  query:
    <<: *eddy
    command: [query]
    environment: { <<: *eddy-environment, EDDY_PORT: 7070 }
    ports: ["127.0.0.1:${EDDY_QUERY_PORT:-7070}:7070"]

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    stop_grace_period: 30s
    ports: ["127.0.0.1:${EDDY_KAFKA_PORT:-9092}:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      CLUSTER_ID: ZWRkeS1jb21wb3NlLW9uZQ
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      # Clients reconnect to the advertised address, so containers and the host each need a listener of their own.
      KAFKA_LISTENERS: INTERNAL://:19092,HOST://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: INTERNAL://kafka:19092,HOST://127.0.0.1:${EDDY_KAFKA_PORT:-9092}
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INTERNAL:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      # The default is under /tmp, outside the volume.
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # An early producer would otherwise create a topic with one partition before Eddy creates it properly.
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: 1
    healthcheck:
      # The broker opens this port as its last step; Kafka's own tools would start a JVM for every check.
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/19092"]
      interval: 5s
      timeout: 5s
      start_period: 2m

  redis:
    image: redis:8.8
    restart: unless-stopped
    stop_grace_period: 30s
    # Redis holds the only copy of the histories, so it must refuse a write rather than evict a key.
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --maxmemory-policy
      - noeviction
      - --rdbcompression
      - "no"
      - --auto-aof-rewrite-percentage
      - "300"
      - --auto-aof-rewrite-min-size
      - 512mb
      - --requirepass
      - ${EDDY_REDIS_PASSWORD:?put a password of letters and digits in .env, as in docs/deployment.md}
    volumes: ["redis:/data"]
    environment:
      REDISCLI_AUTH: ${EDDY_REDIS_PASSWORD:-}
    healthcheck:
      # redis-cli exits with 0 on an error reply too, such as LOADING.
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 5s
      start_period: 5m

volumes:
  kafka:
  redis:
