apiVersion: apps/v1
kind: Deployment
metadata:
  name: eddy-query
spec:
  selector:
    matchLabels: &labels { app.kubernetes.io/name: eddy, app.kubernetes.io/component: query }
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
          args: [query]
          resources:
            requests: { cpu: "1", memory: 2Gi }
            limits: { memory: 2Gi }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: eddy-query
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: eddy, app.kubernetes.io/component: query }
---
apiVersion: v1
kind: Service
metadata:
  name: eddy-query
spec:
  selector: { app.kubernetes.io/name: eddy, app.kubernetes.io/component: query }
  ports:
    - { name: http, port: 80, targetPort: http }
