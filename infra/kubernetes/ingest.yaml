apiVersion: apps/v1
kind: Deployment
metadata:
  name: eddy-ingest
spec:
  selector:
    matchLabels: &labels { app.kubernetes.io/name: eddy, app.kubernetes.io/component: ingest }
  template:
    metadata:
      labels: *labels
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: *labels }
      containers:
        - name: eddy
          args: [ingest]
          resources:
            requests: { cpu: 500m, memory: 1Gi }
            limits: { memory: 1Gi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: eddy-ingest
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: eddy, app.kubernetes.io/component: ingest }
---
apiVersion: v1
kind: Service
metadata:
  name: eddy-ingest
spec:
  selector: { app.kubernetes.io/name: eddy, app.kubernetes.io/component: ingest }
  ports:
    - { name: http, port: 80, targetPort: http }
