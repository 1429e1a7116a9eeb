# Pods and not Services, so that one that is not ready is still scraped.
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: eddy
spec:
  jobLabel: app.kubernetes.io/name
  podTargetLabels: [app.kubernetes.io/component]
  selector:
    matchLabels: { app.kubernetes.io/name: eddy }
  podMetricsEndpoints:
    - port: http
      interval: 15s
      authorization:
        credentials: { name: eddy-config, key: metrics-key }
