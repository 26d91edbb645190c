/* Generated from Scorepad's web/ folder by make web. Do not edit.

MIT License

Copyright (c) 2026 The Scorepad developers

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE. */
"use strict";
"use strict";(()=>{var COMPLETE_MARK="whole";var COMPLETE_MARKS=[COMPLETE_MARK,"app.webmanifest"];var siteAddress=()=>new URL("./",location.href).href;var earlierPagesCacheName=()=>`scorepad-earlier ${siteAddress()}`;var cacheNameFor=version=>`\
scorepad ${siteAddress()} ${version}`;async function versionCacheNames(){const prefix=cacheNameFor("");const allNames=await caches.keys();return allNames.filter(name=>name.startsWith(prefix))}async function completeCacheNames(){
const completeNames=[];for(const cacheName of await versionCacheNames()){const lookups=COMPLETE_MARKS.map(mark=>caches.match(siteAddress()+mark,{cacheName}));const marks=await Promise.all(lookups);if(marks.
some(Boolean))completeNames.push(cacheName)}return completeNames}async function findInCache(cacheName,address,query=""){const{origin,pathname}=new URL(address);for(const ending of["","index.html",".ht\
ml"]){const response=await caches.match(origin+pathname+ending+query,{cacheName});if(response)return response}}async function fetchLatestSite(){const response=await fetch(`${siteAddress()}version.html`,
{cache:"no-store"});const html=await response.text();const[,json]=html.split(/<\/?pre>/);return JSON.parse(json)}var worker=self;async function fetchSiteFile(name,version){const response=await fetch(name,{cache:"reload"});const body=await response.blob();if(name.endsWith(".html")){const isOfThisVersion=response.
ok&&(await body.text()).includes(version);if(!isOfThisVersion)throw new Error(`${name} is missing, or of another version`)}if(!response.ok)return null;return new Response(body,{headers:{"Content-Type":body.
type}})}async function cacheSite({version,files,codes}){const responses=await Promise.all(files.map(name=>fetchSiteFile(name,version)));const versionCache=await caches.open(cacheNameFor(version));const earlierPages=await caches.
open(earlierPagesCacheName());for(const[index,name]of files.entries()){const response=responses[index];if(!response)continue;const rulesCode=codes[name];if(rulesCode)await earlierPages.put(`${name}?ru\
les=${rulesCode}`,response.clone());await versionCache.put(name,response)}await versionCache.put(COMPLETE_MARK,new Response(version))}async function deleteUnneededCaches(hostsCacheName){const completeNames=await completeCacheNames();
const[inUse]=completeNames;const latest=completeNames.includes(hostsCacheName)?hostsCacheName:completeNames.at(-1);for(const name of await versionCacheNames()){if(name!==inUse&&name!==latest)await caches.
delete(name)}}async function install(){const site=await fetchLatestSite();const cacheName=cacheNameFor(site.version);try{const completeNames=await completeCacheNames();if(!completeNames.includes(cacheName))
await cacheSite(site)}finally{await deleteUnneededCaches(cacheName)}await worker.skipWaiting()}async function respondTo(request){const rulesCode=new URL(request.url).searchParams.get("rules");if(rulesCode){
const query=`?rules=${rulesCode}`;const earlierPage=await findInCache(earlierPagesCacheName(),request.url,query);if(earlierPage)return earlierPage}const cacheNames=await completeCacheNames();for(const cacheName of cacheNames){
const cached=await findInCache(cacheName,request.url);if(cached)return cached}if(request.mode!=="navigate"||!cacheNames.length)return fetch(request);const fromHost=await fetch(request).catch(()=>null);
if(!fromHost||fromHost.status===404)return Response.redirect(siteAddress());return fromHost}worker.oninstall=event=>event.waitUntil(install());worker.onactivate=event=>event.waitUntil(worker.clients.claim());
worker.onfetch=event=>{if(event.request.method==="GET")event.respondWith(respondTo(event.request))};})();
