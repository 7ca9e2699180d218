# Written by `python -m conformance`. Do not edit.
version: 1.10.0
trees:
  pi/types/http/exposure: {.: {starts: true, servers: []}}
  pi/types/http/oauth.authServerMetadataUrl: {.: {starts: true, servers: []}}
  pi/types/http/oauth.callbackPort: {.: {starts: true, servers: []}}
  pi/types/http/oauth.callbackUrl: {.: {starts: true, servers: []}}
  pi/types/http/oauth.clientId: {.: {starts: true, servers: []}}
  pi/types/http/oauth.clientName: {.: {starts: true, servers: []}}
  pi/types/http/oauth.clientRegistration: {.: {starts: true, servers: []}}
  pi/types/http/oauth.clientSecret: {.: {starts: true, servers: []}}
  pi/types/http/oauth.scope: {.: {starts: true, servers: []}}
  pi/types/http/protocol: {.: {starts: true, servers: []}}
  pi/types/http/sound-others: {.: {starts: true, servers: [a]}}
  pi/types/http/toolExposure.a: {.: {starts: true, servers: []}}
