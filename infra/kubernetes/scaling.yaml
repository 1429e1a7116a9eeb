# One ingest for every 10,000 waiting events.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: eddy-ingest
spec:
  scaleTargetRef: { name: eddy-ingest }
  minReplicaCount: 2
  maxReplicaCount: 8
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Each change rebalances a group, which itself adds lag for a while.
        scaleUp:
          stabilizationWindowSeconds: 60
          policies: [{ type: Pods, value: 2, periodSeconds: 120 }]
        scaleDown:
          stabilizationWindowSeconds: 600
          policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: max(eddy_lag_messages{job="eddy",namespace="eddy",stage="ingest"})
        threshold: "10000"
        # While Kafka or Redis is down there is no lag to read, and that must not pass for 0.
        ignoreNullValues: "false"
---
# One updater for every 5 s of waiting. A count of messages says little here, since one holds from one event to thousands.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: eddy-updater
spec:
  scaleTargetRef: { name: eddy-updater }
  minReplicaCount: 2
  maxReplicaCount: 8
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # Each change rebalances a group, which itself adds lag for a while.
        scaleUp:
          stabilizationWindowSeconds: 60
          policies: [{ type: Pods, value: 2, periodSeconds: 120 }]
        scaleDown:
          stabilizationWindowSeconds: 600
          policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        query: max(eddy_lag_seconds{job="eddy",namespace="eddy"})
        threshold: "5"
        # While Kafka or Redis is down there is no lag to read, and that must not pass for 0.
        ignoreNullValues: "false"
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: eddy-query
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: eddy-query }
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 60 }
