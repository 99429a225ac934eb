import type { SecretSpan } from './secret-span.ts';
import { isPlaceholder, looksRandom } from './secret-value.ts';

/** A credential that is known by its own form or by the command round it. The pattern's last group is masked. */
type Shape = [what: string | undefined, pattern: RegExp, holds?: (value: string) => boolean];

// Tokens, as against the "Bearer token" and "Basic authentication" of a sentence
const isNoWord = (value: string): boolean => !/^[A-Za-z]?[a-z_./-]*$|^[A-Z_]+$|^(?:realm|error)=/.test(value);
const isUserAndPassword = (value: string): boolean =>
  /^[ -9;-~]+:[ -~]*$/.test(Buffer.from(value, 'base64').toString());

// Random, which the time in an Event's name (broker.18f4642dc7015b50) is not
const isJoinToken = (value: string): boolean => /\.[a-z]*\d/.test(value) && !/\.1[\da-f]{15}/.test(value);

/**
 * Shapes are tried only on a text that holds their trace, a few characters that each of them needs. V8 skips through a
 * text for a short list of words, and one list of them all would take twice as long as these together.
 */
const SHAPES: { trace: RegExp; shapes: Shape[] }[] = [
  {
    trace: /@/,
    shapes: [
      // postgres://app:hunter2@db:5432
      [
        'password',
        /:\/\/[^\s:/"'<>]{0,128}:(?!\d{1,5}[/?,])([^\s"<>]{1,256}?)@(?=[\w.[\]:%,${}()-]{0,256}(?![\w.[\]:%,${}()@-]))/dg,
      ],
      // https://3f9a0c1d2e4b5a6978c0@git.example.com
      ['token', /https?:\/\/([\w-]{16,256})@/dg, isNoWord],
      // app:hunter2@tcp(db:3306)/shop
      ['password', /\w:([^\s:"']{1,128})@(?:tcp|unix)\(/dg],
    ],
  },
  {
    trace: /-----BEGIN|LS0tLS1|eyJ|K10|A[KS]IA|AIza|LTAI/,
    shapes: [
      // -----BEGIN RSA PRIVATE KEY-----\nMIIEow...
      [
        'private key',
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\{1,4}[rn]){0,40}((?:Proc-Type:.{0,30}\s{1,40}DEK-Info:.{0,70}\s{1,40})?[\w+/=\\]{16}[\w+/=\\]*(?:\s{1,40}[\w+/=\\]{16}[\w+/=\\]*){0,400}(?:\s{1,40}[\w+/=]{1,15}(?=\s{1,40}-----END))?)/dg,
      ],
      // The same in base64, as in a kubeconfig
      ['private key', /(LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|QUklWQVRF|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZB)[\w+/=]*)/dg],
      // eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJhIn0.c2ln
      ['token', /(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w.-]{8}[\w.-]*)/dg],
      // K10<hash>::server:<password>, from k3s
      ['token', /\b(K10[\da-f]{64}::[\w:.-]+)/dg],
      // AWS, Google and Alibaba Cloud keys
      ['key', /\b((?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{35}|LTAI[A-Za-z\d]{12,20})(?![\w-])/dg],
    ],
  },
  {
    trace: /^[ \t]{0,40}[A-Za-z\d+/]{16}/m,
    shapes: [
      // One line of a key's body, quoted without its header. A certificate's looks the same.
      [undefined, /^[ \t]{0,40}([A-Za-z\d+/]{60,76}={0,2}|[A-Za-z\d+/]{16,59}={1,2})\r?$/dgm, looksRandom],
    ],
  },
  {
    trace: /authorization|bearer |Basic |identified |password/i,
    shapes: [
      // Authorization: Bearer abc123
      [
        'token',
        /\bauthorization\\{0,3}["']?[:=] ?\[?\\{0,3}["']?(?:bearer|basic|token|negotiate) +([\w.~+/=-]+)/dgi,
        (value) => !/^token$/i.test(value),
      ],
      ['token', /\bbearer +([\w.~+/=-]{8}[\w.~+/=-]*)/dgi, isNoWord],
      ['password', /\bBasic ([A-Za-z\d+/]{8,400}={0,2})/dg, isUserAndPassword],
      // CREATE USER app IDENTIFIED BY 'hunter2', ALTER ROLE app WITH PASSWORD 'hunter2'
      [
        'password',
        /\b(?:identified (?:with \w{1,40} )?by|(?:with|encrypted|login|(?:create|alter) (?:user|role) \S{1,64}) password) \\?['"]([^'"\\\n]{1,256})/dgi,
      ],
      ['password', /\bPASSWORD\('([^'\n]{1,256})/dg],
      // <password>hunter2</password>
      ['password', /<\w{0,30}password>([^<\n]{1,256})<\//dgi],
    ],
  },
  {
    trace: /\.[a-z\d]{16}/,
    shapes: [
      // abcdef.0123456789abcdef, from kubeadm
      ['token', /(?<![\w./-])([a-z\d]{6}\.[a-z\d]{16})(?![\w/-]|\.\w)/dg, isJoinToken],
    ],
  },
  {
    trace: /gh[pousr]_|github_pat_|glpat-|xox[abprs]-|k_live_|hv[sb]\.|dckr_pat_|sha256~|ya29\./,
    shapes: [
      // GitHub, GitLab, Slack, Stripe, Vault, Docker Hub, OpenShift and Google tokens
      [
        'token',
        /(?<![\w-])((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|hv[sb]\.|dckr_pat_|sha256~|ya29\.)[\w-]{16}[\w-]*)/dg,
      ],
    ],
  },
  {
    trace: /[?&]sig=|Signature=|hooks\.slack/,
    shapes: [
      // ?X-Amz-Signature=5d67...
      ['token', /[?&](?:sig|(?:X-Amz-|X-Goog-)?Signature)=([\w%+/=-]{16}[\w%+/=-]*)/dg],
      ['token', /hooks\.slack\.com\/services\/([\w/]+)/dg],
    ],
  },
  {
    trace: /mysql|mariadb|redis-cli |sshpass |login |curl |requirepass|masterauth/,
    shapes: [
      // mysql -uroot -phunter2, redis-cli -a hunter2, docker login -p hunter2, curl -u admin:hunter2
      ['password', /\b(?:mysql|mariadb)[a-z-]{0,8} (?:[^\n|;]{0,200}? )?-p["']?(?!assword\b)([^\s"']+)/dg],
      [
        'password',
        /\b(?:redis-cli (?:[^\n|;]{0,200}? )?-a|(?:sshpass|login) (?:[^\n|;]{0,200}? )?-p) ["']?([^\s"'-][^\s"']*)/dg,
      ],
      ['password', /\bcurl (?:[^\n|;]{0,200}? )?(?:-u|--user) ?["']?[^\s:"']{1,64}:([^\s"']+)/dg],
      // requirepass hunter2, in redis.conf
      ['password', /^[ \t]{0,40}(?:requirepass|masterauth) +"?([^\s"]+)"?\r?$/dgm],
    ],
  },
];

function findShape([what, pattern, holds]: Shape, text: string, spans: SecretSpan[]): void {
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = match.indices?.at(-1) ?? [0, 0];
    const value = text.slice(start, end);
    if (!isPlaceholder(value) && (holds?.(value) ?? true)) spans.push({ start, end, what });
  }
}

/** The credentials in a text that need no field name to be known. */
export function findSecretShapes(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const { trace, shapes } of SHAPES)
    if (trace.test(text)) for (const shape of shapes) findShape(shape, text, spans);
  return spans;
}
