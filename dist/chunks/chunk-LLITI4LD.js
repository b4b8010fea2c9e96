import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  escapeRegExp
} from "./chunk-OLYSUYUN.js";

// src/safety/third-parties.ts
function urlList(entries) {
  const sources = entries.trim().split(/\s+/).map((entry) => escapeRegExp(entry.includes("/") ? entry : `${entry}/`));
  return new RegExp(`^(?:[^/]*\\.)?(?:${sources.join("|")})`);
}
var TELEMETRY_HOSTS = urlList(`
  google-analytics.com analytics.google.com googletagmanager.com doubleclick.net googleadservices.com
  googlesyndication.com google.com/ccm/collect google.com/pagead/ cloudflareinsights.com vercel-insights.com
  va.vercel-scripts.com ingest.sentry.io ingest.us.sentry.io ingest.de.sentry.io sentry-cdn.com
  notify.bugsnag.com sessions.bugsnag.com api.rollbar.com nr-data.net js-agent.newrelic.com
  datadoghq-browser-agent.com browser-intake-datadoghq.com browser-intake-datadoghq.eu
  browser-intake-us3-datadoghq.com browser-intake-us5-datadoghq.com
  events.data.microsoft.com dc.services.visualstudio.com in.applicationinsights.azure.com clarity.ms bat.bing.com
  api.segment.io cdn.segment.com api.mixpanel.com api-js.mixpanel.com api-eu.mixpanel.com cdn.mxpnl.com
  api.amplitude.com api2.amplitude.com api.eu.amplitude.com cdn.amplitude.com i.posthog.com app.posthog.com
  heapanalytics.com static.hotjar.com script.hotjar.com hotjar.io edge.fullstory.com rs.fullstory.com
  lr-ingest.io lr-ingest.com cdn.logrocket.io cdn.mouseflow.com plausible.io/js/ plausible.io/api/event
  cdn.usefathom.com simpleanalyticscdn.com cloud.umami.is/script.js matomo.cloud mc.yandex.ru hm.baidu.com
  statsigapi.net prodregistryv2.org events.launchdarkly.com facebook.com/tr/ connect.facebook.net/en_US/fbevents.js
  connect.facebook.net/signals/ snap.licdn.com px.ads.linkedin.com analytics.tiktok.com ads-twitter.com
  analytics.twitter.com hs-analytics.net track.hubspot.com scorecardresearch.com omtrdc.net static.scarf.sh
  vercel.live app.netlify.com netlify-cdp-loader.netlify.app`);
var TELEMETRY_PATHS = /^\/(?:cdn-cgi\/(?:rum|zaraz)|_vercel\/(?:speed-)?insights|\.netlify\/scripts\/(?:rum|cdp)|\.well-known\/vercel\/jwe)(?:\/|$)|\/(?:matomo|piwik)\.(?:php|js)$/;
var CHALLENGE_HOSTS = urlList(`
  challenges.cloudflare.com hcaptcha.com recaptcha.net google.com/recaptcha/ gstatic.com/recaptcha/
  arkoselabs.com funcaptcha.com captcha-delivery.com js.datadome.co px-cloud.net awswaf.com geetest.com`);
var CHALLENGE_PATHS = /^\/(?:cdn-cgi\/challenge-platform\/|\.well-known\/vercel\/security\/|_Incapsula_Resource)/;
var PUBLIC_SERVICES = urlList(`
  jsdelivr.net unpkg.com cdnjs.cloudflare.com esm.sh skypack.dev jquery.com bootstrapcdn.com fontawesome.com
  iconify.design simplesvg.com unisvg.com typekit.net tailwindcss.com gstatic.com google.com maps.googleapis.com
  ajax.googleapis.com fonts.googleapis.com youtube.com vimeo.com twitter.com x.com facebook.com facebook.net
  instagram.com linkedin.com github.com githubusercontent.com shields.io npmjs.org gravatar.com unsplash.com
  wikipedia.org openstreetmap.org mapbox.com stripe.com stripe.network paypal.com klarna.com intercom.io
  intercomcdn.com crisp.chat zdassets.com zendesk.com tawk.to driftt.com hubspot.com hsforms.net hs-scripts.com
  calendly.com typeform.com disqus.com trustpilot.com cookielaw.org onetrust.com cookiebot.com usercentrics.eu
  iubenda.com launchdarkly.com optimizely.com sentry.io posthog.com ipify.org ipapi.co ipinfo.io`);
function isPublicService(url) {
  const { hostname, pathname } = new URL(url);
  return !!thirdPartyKind(url) || PUBLIC_SERVICES.test(`${hostname}${pathname}/`);
}
function isTelemetryPath(pathname) {
  return TELEMETRY_PATHS.test(pathname);
}
function thirdPartyKind(url) {
  if (!URL.canParse(url)) return void 0;
  const { hostname, pathname } = new URL(url);
  const address = `${hostname}${pathname}/`;
  if (TELEMETRY_HOSTS.test(address) || isTelemetryPath(pathname)) return "telemetry";
  return CHALLENGE_HOSTS.test(address) || CHALLENGE_PATHS.test(pathname) ? "bot-challenge" : void 0;
}
var GLOBAL = "gtag|_gaq|dataLayer|google_tag_manager|fbq|twq|ttq|uetq|lintrk|mixpanel|posthog|plausible|fathom|umami|_paq|_hsq|zaraz|Sentry|Bugsnag|Rollbar|LogRocket|DD_RUM|DD_LOGS|newrelic|appInsights|Statsig";
var COMMON_NAME = "ga|hj|ym|analytics|amplitude|heap|clarity";
var MISSING_GLOBAL = new RegExp(
  [
    `(?<![\\w$.])(?:${GLOBAL}|window\\.(?:${GLOBAL}|${COMMON_NAME}))(?:\\.\\w+)? is (?:not defined|not a function|undefined)`,
    `(?<![\\w$.])(?:${COMMON_NAME}) is not defined`,
    // Chromium names only the property of a missing object, so only properties that nothing else has can count.
    "of undefined \\(reading '(?:gtag|fbq|dataLayer|mixpanel|posthog|captureException|captureMessage|addBreadcrumb|trackPageview|trackPageView)'\\)"
  ].join("|")
);
function mentionsTelemetryGlobal(message) {
  return MISSING_GLOBAL.test(message);
}
function mentionsBotChallenge(message) {
  if (/\((?:reading|setting) '|destructure/.test(message)) return false;
  return /\b(?:turnstile(?:error)?|hcaptcha|g?recaptcha|funcaptcha|arkoselabs|datadome)\b|challenges\.cloudflare\.com|cdn-cgi\/challenge-platform/i.test(
    message
  );
}

export {
  isPublicService,
  isTelemetryPath,
  thirdPartyKind,
  mentionsTelemetryGlobal,
  mentionsBotChallenge
};
