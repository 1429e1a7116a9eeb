# Eddy's three services, on a Kafka and a Redis of your own. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: eddy
resources: [ingest.yaml, updater.yaml, query.yaml, scaling.yaml, monitoring.yaml]
images:
  - { name: eddy, newName: registry.example.com/eddy, newTag: 0.1.0 }
configMapGenerator:
  - name: eddy
    literals:
      - EDDY_HOST=0.0.0.0
      - EDDY_PORT=7070
      - EDDY_KAFKA=kafka:9092
      # Fixed at the first start. Keep maxReplicaCount in scaling.yaml no higher.
      - EDDY_SHARDS=8
patches:
  - path: pod.yaml
    target: { kind: Deployment }
