title: "{{subject}} cuts {{source}} off from {{host}}, which its {{variable}} names"
category: network
severity: error
role: cause
match:
  kind: Pod
  shows: spec.containers
  each: addresses(object)
latent: true
let:
  variable: item.variable
  host: item.host
  target: backends(host).filter(b, b.kind == 'Pod' && !orElse(unwell(b), true))[0]
  # A policy sees the pod's port, which may differ from the Service's.
  forwarded: orElse(service(host).spec.ports.map(p, p.targetPort), [''])
  policies: "blocking(object, target, forwarded.all(p, type(p) == int) ? forwarded : [])"
when: unwell(object) && stage(object) == 'running' && size(policies) > 0
subject: policies[0]
cite: ["policies[0].spec.policyTypes", "policies[0].spec.podSelector", item]
assumes: The pod fails for want of this peer. Its log does not say which address it cannot reach.
explain: Once a policy selects a pod, only what some policy allows gets through, and none allows this connection. The packets are dropped, so the caller times out though its peer is well.
fix: Add a rule to this policy, or a second policy, that allows {{workload|the caller}} to reach {{host}}.
references: [https://kubernetes.io/docs/concepts/services-networking/network-policies/]
zh:
  title: "{{subject}} 阻断了 {{source}} 到 {{host}}（{{variable}} 所指）的连接"
  assumes: 假定该 Pod 是因为连不上这个对端而失败。它的日志没有说明连不上哪个地址。
  explain: Pod 一旦被某个策略选中，就只有被策略明确允许的流量才能通过，而没有任何策略允许这个连接。数据包被丢弃，所以对端正常，调用方却超时。
  fix: 在该策略中增加一条规则，或另建一个策略，允许 {{workload|调用方}} 访问 {{host}}。
tests:
  fires:
    - input: |
        apiVersion: v1
        kind: List
        items:
        - kind: Pod
          apiVersion: v1
          metadata: {name: web-0, namespace: shop, labels: {app: web}}
          spec: {nodeName: n1, containers: [{name: web, env: [{name: DB_ADDR, value: "db:5432"}]}]}
          status:
            phase: Running
            containerStatuses: [{name: web, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]
        - kind: Pod
          apiVersion: v1
          metadata: {name: db-0, namespace: shop, labels: {app: db}}
          spec: {nodeName: n1, containers: [{name: db}]}
          status:
            phase: Running
            containerStatuses: [{name: db, ready: true, state: {running: {}}}]
        - kind: Service
          apiVersion: v1
          metadata: {name: db, namespace: shop}
          spec: {selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}
        - kind: NetworkPolicy
          apiVersion: networking.k8s.io/v1
          metadata: {name: db-only, namespace: shop}
          spec:
            podSelector: {matchLabels: {app: db}}
            policyTypes: [Ingress]
            ingress: [{from: [{podSelector: {matchLabels: {app: api}}}]}]
      root: db-only
  silent:
    - input: |
        apiVersion: v1
        kind: List
        items:
        - kind: Pod
          apiVersion: v1
          metadata: {name: web-0, namespace: shop, labels: {app: web}}
          spec: {nodeName: n1, containers: [{name: web, env: [{name: DB_ADDR, value: "db:5432"}]}]}
          status:
            phase: Running
            containerStatuses: [{name: web, ready: false, restartCount: 5, state: {waiting: {reason: CrashLoopBackOff}}}]
        - kind: Pod
          apiVersion: v1
          metadata: {name: db-0, namespace: shop, labels: {app: db}}
          spec: {nodeName: n1, containers: [{name: db}]}
          status:
            phase: Running
            containerStatuses: [{name: db, ready: true, state: {running: {}}}]
        - kind: Service
          apiVersion: v1
          metadata: {name: db, namespace: shop}
          spec: {selector: {app: db}, ports: [{port: 5432, targetPort: 5432}]}
        - kind: NetworkPolicy
          apiVersion: networking.k8s.io/v1
          metadata: {name: db-only, namespace: shop}
          spec:
            podSelector: {matchLabels: {app: db}}
            policyTypes: [Ingress]
            ingress: [{from: [{podSelector: {matchLabels: {app: web}}}]}]
