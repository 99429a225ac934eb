title: "{{variable}} of {{subject}} names port {{port}}, but Service {{target}} serves {{served}}"
category: config
severity: error
role: cause
match:
  kind: Pod
  shows: spec.containers
  each: addresses(object)
evenIfWell: true
latent: true
let:
  variable: item.variable
  port: item.port
  target: service(item.host)
  served: target.spec.ports.map(p, p.port)
when: port > 0 && target.spec.clusterIP != 'None' && size(served) > 0 && !(port in served)
cite: [item, target.spec.ports]
explain: A Service forwards only the ports that it lists. A caller must use its `port`, not its `targetPort`.
fix: Set the port in {{variable}} of {{workload}} to {{served}}, or add port {{port}} to the Service.
references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-service/]
zh:
  title: "{{subject}} 的 {{variable}} 指向 {{port}} 端口，而 Service {{target}} 提供的是 {{served}}"
  explain: Service 只转发它列出的端口。调用方应使用它的 `port`，而不是 `targetPort`。
  fix: 把 {{workload}} 中 {{variable}} 的端口改为 {{served}}，或者给 Service 加上 {{port}} 端口。
tests:
  fires:
    - input: |
        $ kubectl -n shop get svc
        NAME     TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
        ledger   ClusterIP   10.96.4.2    <none>        80/TCP    9d
        $ kubectl -n shop get pod web-0 -o yaml
        apiVersion: v1
        kind: Pod
        metadata: {name: web-0, namespace: shop}
        spec:
          containers: [{name: web, env: [{name: LEDGER_HOST, value: ledger}, {name: LEDGER_PORT, value: "8080"}]}]
  silent:
    - input: |
        $ kubectl -n shop get svc
        NAME     TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
        ledger   ClusterIP   None         <none>        80/TCP    9d
        $ kubectl -n shop get pod web-0 -o yaml
        apiVersion: v1
        kind: Pod
        metadata: {name: web-0, namespace: shop}
        spec:
          containers: [{name: web, env: [{name: LEDGER_ADDR, value: "ledger:8080"}]}]
