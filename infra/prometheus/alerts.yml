# Each alert has an entry in docs/operations.md. Scrape all of Eddy's processes as the job "eddy".
groups:
  - name: eddy
    rules:
      - alert: EddyDown
        expr: up{job="eddy"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A process does not answer scrapes.
      - alert: EddyAbsent
        expr: absent(eddy_ready{job="eddy"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No process of Eddy is being scraped.
      - alert: EddyNotReady
        expr: eddy_ready == 0
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: A process cannot do its job. Its /readyz says why.
      - alert: EddyNotice
        expr: eddy_notice == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: A process has gone on from a loss or an outage. Its /readyz says which.
      - alert: EddyBackendDown
        expr: max by (job, namespace, backend) (eddy_backend_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No process can reach Kafka (log) or Redis (store).
      - alert: EddyShardStopped
        expr: max by (job, namespace, stage) (eddy_stopped_shards) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A shard has lost data, and waits for an operator.
      - alert: EddyIngestBehind
        expr: max by (job, namespace) (eddy_lag_messages{stage="ingest"}) > 10000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Events are piling up before ingest.
      - alert: EddyUpdatersBehind
        expr: max by (job, namespace, stage) (eddy_lag_seconds) > 60
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Events have waited for an updater for over a minute.
      - alert: EddyLagNearRetention
        expr: max by (job, namespace, stage) (eddy_lag_seconds) > 24 * 3600
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Events have waited for a day. Kafka deletes them after seven.
      - alert: EddyEventsSlow
        expr: histogram_quantile(0.95, sum by (job, namespace, instance, le) (rate(eddy_event_visible_seconds_bucket[5m]))) > 5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Events take over 5 s to show on a query process.
      - alert: EddyListsSlow
        expr: histogram_quantile(0.99, sum by (job, namespace, le) (rate(eddy_http_request_duration_seconds_bucket{route=~"/v1/(recommendations|similar-items)", status="200"}[5m]))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One list in a hundred takes over 250 ms.
      - alert: EddyListsDegraded
        expr: sum by (job, namespace) (rate(eddy_degraded_lists_total[2m])) > 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Lists are being made without users' histories.
      - alert: EddyRefusing
        expr: sum by (job, namespace) (rate(eddy_refusals_total[5m])) / sum by (job, namespace) (rate(eddy_http_request_duration_seconds_count{route=~"/v1/.*"}[5m])) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 1% of requests get 429 or 503.
      - alert: EddyFailing
        expr: sum by (job, namespace) (rate(eddy_http_request_duration_seconds_count{status="500"}[5m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Requests get 500. The log has the cause.
      - alert: EddyDeadLetters
        expr: max by (job, namespace) (delta(eddy_dead_letters[30m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Messages were refused in the last half hour.
      - alert: EddyRedisFilling
        expr: max by (job, namespace, server) (eddy_redis_used_bytes / (eddy_redis_limit_bytes > 0)) > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Redis is past 80% of its maxmemory.
      - alert: EddyHeapFilling
        expr: max by (job, namespace) (eddy_wasm_heap_bytes / eddy_wasm_heap_limit_bytes) > 0.6
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The item models fill 60% of a heap that cannot grow, and their tables grow by doubling.
      - alert: EddyTooManyItems
        expr: max by (job, namespace) (eddy_indexed_items) > 0.75 * 2 ^ 22
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The catalogue is past three quarters of the most that a process can index.
