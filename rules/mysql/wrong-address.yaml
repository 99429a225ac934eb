title: "{{subject}} is refused although {{server}} is serving, so its MySQL address is wrong"
category: config
severity: error
role: cause
match:
  signal: refused
let:
  server: server('mysql')
  front: objects('Service').filter(s, backends(s).exists(b, b.metadata.name == server.metadata.name))
when: >-
  captures.host == '' && unwell(object) && !runs(object, 'mysql')
  && size(logged(object, 'Communications link failure|SQLSTATE.HY000. .2002')) > 0
  && size(logged(object, '(?:ConnectException:|2002.) connection refused')) > 0
  && component('mysql').all(m, !unwell(m)) && size(front) > 0 && front.all(s, !noEndpoints(s))
cite: ["front.map(s, s.spec.ports)"]
assumes: The client means to reach {{server}}; its log does not name the address.
explain: A ready MySQL server accepts connections on its own port, so the refusal comes from another port or host.
fix: Correct the host and port in the Secret, ConfigMap or variables that {{workload|the client}} reads, so that they match the Service, and restart it.
references: [https://dev.mysql.com/doc/en/common-errors.html]
zh:
  title: "{{server}} 正常提供服务，{{subject}} 却被拒绝连接，说明它的 MySQL 地址有误"
  assumes: 假定客户端要连接的是 {{server}}；日志中没有给出地址。
  explain: 就绪的 MySQL 服务器会在自己的端口上接受连接，因此拒绝来自其他端口或主机。
  fix: 在 {{workload|客户端}} 读取的 Secret、ConfigMap 或环境变量中，把主机和端口改成与 Service 一致，然后重启它。
tests:
  fires:
    - input: |
        $ kubectl -n shop get pods
        NAME                   READY   STATUS             RESTARTS   AGE
        mysql-0                1/1     Running            0          9d
        web-5d9f7c6b8d-x2k4p   0/1     CrashLoopBackOff   9          1h
        $ kubectl -n shop get endpoints
        NAME    ENDPOINTS         AGE
        mysql   10.244.1.7:3306   9d
        $ kubectl -n shop get services
        NAME    TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)    AGE
        mysql   ClusterIP   10.96.4.2    <none>        3306/TCP   9d
        $ kubectl -n shop logs web-5d9f7c6b8d-x2k4p
        PDOException: SQLSTATE[HY000] [2002] Connection refused
      root: web
  silent:
    - input: |
        $ kubectl -n shop get pods
        NAME                   READY   STATUS             RESTARTS   AGE
        mysql-0                1/1     Running            0          9d
        web-5d9f7c6b8d-x2k4p   0/1     CrashLoopBackOff   9          1h
        $ kubectl -n shop logs web-5d9f7c6b8d-x2k4p
        PDOException: SQLSTATE[HY000] [2002] Connection refused
