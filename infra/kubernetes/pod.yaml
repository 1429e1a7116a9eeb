# What the pods of all three services share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # A Service would otherwise add variables that start with EDDY_, which Eddy reads as flags.
      enableServiceLinks: false
      # Eddy drains for at most 20 s, after the pause below.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: config
          secret:
            secretName: eddy-config
      containers:
        - name: eddy
          image: eddy
          ports:
            - { name: http, containerPort: 7070 }
          envFrom:
            - configMapRef: { name: eddy }
            - secretRef: { name: eddy }
          env:
            - { name: EDDY_CONFIG, value: /etc/eddy/config.yaml }
          volumeMounts:
            - { name: config, mountPath: /etc/eddy, readOnly: true }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 60
          # Not /readyz: a restart mends neither Kafka nor Redis, and would cost a query process its replica.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Requests keep coming until the pod has left every node's endpoints.
            preStop:
              exec: { command: [sleep, "5"] }
