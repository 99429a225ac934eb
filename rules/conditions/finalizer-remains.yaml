title: "{{subject}} is deleted, but waits for the finalizer {{finalizers}}"
category: config
severity: error
role: cause
specificity: state
match:
  kind: "*"
  shows: metadata.finalizers
evenIfWell: true
latent: true
let:
  finalizers: object.metadata.finalizers
when: size(finalizers) > 0 && (present(object.metadata.deletionTimestamp) || object.summary.status == 'Terminating')
cite: ["finalizers[0]", object.metadata.deletionTimestamp]
assumes: The deletion is not simply still under way.
explain: The object stays until the controller that owns each finalizer has cleaned up and removed it. That controller may have been uninstalled first, or the object may still be in use.
fix: Get that controller running, or remove what still uses the object. As a last resort, take the finalizer out with `kubectl edit`.
caution: Removing a finalizer skips its clean-up, which can orphan cloud resources or delete a volume that is in use.
references:
  - https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
zh:
  title: "{{subject}} 已被删除，但仍在等待 finalizer {{finalizers}}"
  assumes: 假定删除并非只是仍在进行中。
  explain: 每个 finalizer 的控制器完成清理并将其移除之后，对象才会消失。该控制器可能已被先行卸载，或者对象仍在被使用。
  fix: 让该控制器恢复运行，或移除仍在使用该对象的资源。万不得已时，用 `kubectl edit` 去掉 finalizer。
  caution: 去掉 finalizer 会跳过清理，可能遗留云资源，或删除仍在使用的存储卷。
tests:
  fires:
    - input: |
        apiVersion: acme.example/v1
        kind: Bucket
        metadata:
          name: media
          deletionTimestamp: "2024-03-02T10:00:00Z"
          finalizers:
          - acme.example/empty-bucket
      title: empty-bucket
    - input: |
        $ kubectl -n shop describe pvc exports
        Name:          exports
        Namespace:     shop
        StorageClass:  standard
        Status:        Terminating (lasts 18m)
        Volume:        pv-7
        Labels:        <none>
        Annotations:   <none>
        Finalizers:    [acme.example/snapshot]
      title: snapshot
  silent:
    - input: |
        apiVersion: acme.example/v1
        kind: Bucket
        metadata:
          name: media
          finalizers:
          - acme.example/empty-bucket
