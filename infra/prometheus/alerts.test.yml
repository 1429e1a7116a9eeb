# promtool test rules infra/prometheus/alerts.test.yml
# Each alert is silent at first, when all is well or nearly so, and fires later.
rule_files: [alerts.yml]
tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="eddy",instance="a"}', values: "1x10 0x30" }
    alert_rule_test:
      - { alertname: EddyDown, eval_time: 10m }
      - alertname: EddyDown
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy, instance: a }
            exp_annotations:
              summary: A process does not answer scrapes.
  - interval: 1m
    input_series:
      - { series: 'eddy_ready{job="eddy",instance="a"}', values: "1x10 stale" }
    alert_rule_test:
      - { alertname: EddyAbsent, eval_time: 10m }
      - alertname: EddyAbsent
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy }
            exp_annotations:
              summary: No process of Eddy is being scraped.
  - interval: 1m
    input_series:
      - { series: 'eddy_ready{job="eddy",instance="a"}', values: "1x3 0x3 1x3 0x30" }
    alert_rule_test:
      - { alertname: EddyNotReady, eval_time: 10m }
      - alertname: EddyNotReady
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy, instance: a }
            exp_annotations:
              summary: A process cannot do its job. Its /readyz says why.
  - interval: 1m
    input_series:
      - { series: 'eddy_notice{job="eddy",instance="a"}', values: "0x10 1x30" }
    alert_rule_test:
      - { alertname: EddyNotice, eval_time: 10m }
      - alertname: EddyNotice
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy, instance: a }
            exp_annotations:
              summary: A process has gone on from a loss or an outage. Its /readyz says which.
  - interval: 1m
    input_series:
      - { series: 'eddy_backend_up{job="eddy",instance="a",backend="log"}', values: "0x40" }
      - { series: 'eddy_backend_up{job="eddy",instance="b",backend="log"}', values: "1x10 0x30" }
    alert_rule_test:
      - { alertname: EddyBackendDown, eval_time: 10m }
      - alertname: EddyBackendDown
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy, backend: log }
            exp_annotations:
              summary: No process can reach Kafka (log) or Redis (store).
  - interval: 1m
    input_series:
      - { series: 'eddy_stopped_shards{job="eddy",instance="a",stage="users"}', values: "0x10 1x30" }
    alert_rule_test:
      - { alertname: EddyShardStopped, eval_time: 10m }
      - alertname: EddyShardStopped
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy, stage: users }
            exp_annotations:
              summary: A shard has lost data, and waits for an operator.
  - interval: 1m
    input_series:
      - { series: 'eddy_lag_messages{job="eddy",instance="a",stage="ingest"}', values: "50x10 20000x30" }
    alert_rule_test:
      - { alertname: EddyIngestBehind, eval_time: 10m }
      - alertname: EddyIngestBehind
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy }
            exp_annotations:
              summary: Events are piling up before ingest.
  - interval: 1m
    input_series:
      - { series: 'eddy_lag_seconds{job="eddy",instance="a",stage="items"}', values: "1x10 70+60x30" }
    alert_rule_test:
      - { alertname: EddyUpdatersBehind, eval_time: 10m }
      - alertname: EddyUpdatersBehind
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy, stage: items }
            exp_annotations:
              summary: Events have waited for an updater for over a minute.
  - interval: 1m
    input_series:
      - { series: 'eddy_lag_seconds{job="eddy",instance="a",stage="users"}', values: "4000x10 90000x30" }
    alert_rule_test:
      - { alertname: EddyLagNearRetention, eval_time: 10m }
      - alertname: EddyLagNearRetention
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy, stage: users }
            exp_annotations:
              summary: Events have waited for a day. Kafka deletes them after seven.
  - interval: 1m
    input_series:
      - { series: 'eddy_event_visible_seconds_bucket{job="eddy",instance="a",le="5"}', values: "0+100x10 1050+50x30" }
      - { series: 'eddy_event_visible_seconds_bucket{job="eddy",instance="a",le="10"}', values: "0+100x41" }
      - { series: 'eddy_event_visible_seconds_bucket{job="eddy",instance="a",le="+Inf"}', values: "0+100x41" }
    alert_rule_test:
      - { alertname: EddyEventsSlow, eval_time: 10m }
      - alertname: EddyEventsSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy, instance: a }
            exp_annotations:
              summary: Events take over 5 s to show on a query process.
  - interval: 1m
    input_series:
      - {
          series: 'eddy_http_request_duration_seconds_bucket{job="eddy",instance="a",route="/v1/recommendations",status="200",le="0.25"}',
          values: "0+100x10 1090+90x30",
        }
      - {
          series: 'eddy_http_request_duration_seconds_bucket{job="eddy",instance="a",route="/v1/recommendations",status="200",le="1"}',
          values: "0+100x41",
        }
      - {
          series: 'eddy_http_request_duration_seconds_bucket{job="eddy",instance="a",route="/v1/recommendations",status="200",le="+Inf"}',
          values: "0+100x41",
        }
    alert_rule_test:
      - { alertname: EddyListsSlow, eval_time: 10m }
      - alertname: EddyListsSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy }
            exp_annotations:
              summary: One list in a hundred takes over 250 ms.
  - interval: 1m
    input_series:
      - { series: 'eddy_degraded_lists_total{job="eddy",instance="a"}', values: "0x10 1+5x30" }
    alert_rule_test:
      - { alertname: EddyListsDegraded, eval_time: 10m }
      - alertname: EddyListsDegraded
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy }
            exp_annotations:
              summary: Lists are being made without users' histories.
  - interval: 1m
    input_series:
      - { series: 'eddy_refusals_total{job="eddy",instance="a",status="503"}', values: "0+1x10 60+50x30" }
      - {
          series: 'eddy_http_request_duration_seconds_count{job="eddy",instance="a",route="/v1/events"}',
          values: "0+1000x41",
        }
    alert_rule_test:
      - { alertname: EddyRefusing, eval_time: 10m }
      - alertname: EddyRefusing
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy }
            exp_annotations:
              summary: Over 1% of requests get 429 or 503.
  - interval: 1m
    input_series:
      - {
          series: 'eddy_http_request_duration_seconds_count{job="eddy",instance="a",status="500"}',
          values: "0x10 1+1x30",
        }
      - { series: 'eddy_http_request_duration_seconds_count{job="eddy",instance="a",status="200"}', values: "0+9x41" }
    alert_rule_test:
      - { alertname: EddyFailing, eval_time: 10m }
      - alertname: EddyFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy }
            exp_annotations:
              summary: Requests get 500. The log has the cause.
  - interval: 1m
    input_series:
      - { series: 'eddy_dead_letters{job="eddy",instance="a"}', values: "7x20 8x20" }
    alert_rule_test:
      - { alertname: EddyDeadLetters, eval_time: 10m }
      - alertname: EddyDeadLetters
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy }
            exp_annotations:
              summary: Messages were refused in the last half hour.
  - interval: 1m
    input_series:
      - { series: 'eddy_redis_used_bytes{job="eddy",instance="a",server="r"}', values: "70x10 90x30" }
      - { series: 'eddy_redis_limit_bytes{job="eddy",instance="a",server="r"}', values: "100x41" }
      - { series: 'eddy_redis_used_bytes{job="eddy",instance="a",server="unlimited"}', values: "70x41" }
      - { series: 'eddy_redis_limit_bytes{job="eddy",instance="a",server="unlimited"}', values: "0x41" }
    alert_rule_test:
      - { alertname: EddyRedisFilling, eval_time: 10m }
      - alertname: EddyRedisFilling
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning, job: eddy, server: r }
            exp_annotations:
              summary: Redis is past 80% of its maxmemory.
  - interval: 1m
    input_series:
      - { series: 'eddy_wasm_heap_bytes{job="eddy",instance="a"}', values: "50x10 70x30" }
      - { series: 'eddy_wasm_heap_limit_bytes{job="eddy",instance="a"}', values: "100x41" }
    alert_rule_test:
      - { alertname: EddyHeapFilling, eval_time: 10m }
      - alertname: EddyHeapFilling
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy }
            exp_annotations:
              summary: The item models fill 60% of a heap that cannot grow, and their tables grow by doubling.
  - interval: 1m
    input_series:
      - { series: 'eddy_indexed_items{job="eddy",instance="a"}', values: "3000000x10 3200000x30" }
    alert_rule_test:
      - { alertname: EddyTooManyItems, eval_time: 10m }
      - alertname: EddyTooManyItems
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: critical, job: eddy }
            exp_annotations:
              summary: The catalogue is past three quarters of the most that a process can index.
