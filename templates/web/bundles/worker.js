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
"use strict";(()=>{var siteAddress=()=>new URL("./",location.href).href;var shelfPrefix=()=>`scorepad ${siteAddress()} `;var SEAL="whole";var SEALS=[SEAL,"app.webmanifest"];var earlierPagesCacheName=()=>`scorepad-earlie\
r ${siteAddress()}`;var shelfOf=version=>shelfPrefix()+version;var everyShelf=async()=>(await caches.keys()).filter(key=>key.startsWith(shelfPrefix()));async function shelves(){const whole=[];for(const cacheName of await everyShelf()){
const seals=await Promise.all(SEALS.map(seal=>caches.match(siteAddress()+seal,{cacheName})));if(seals.some(Boolean))whole.push(cacheName)}return whole}async function keptOn(cacheName,address,query=""){
const{origin,pathname}=new URL(address);for(const ending of["","index.html",".html"]){const kept=await caches.match(origin+pathname+ending+query,{cacheName});if(kept)return kept}}async function latestSite(){
const text=await(await fetch(`${siteAddress()}version.html`,{cache:"no-store"})).text();return JSON.parse(text.split(/<\/?pre>/)[1])}var worker=self;async function fetched(name,version){const response=await fetch(name,{cache:"reload"});const body=await response.blob();if(name.endsWith(".html")&&!(response.ok&&(await body.text()).includes(
version))){throw new Error(`${name} is missing, or of another version`)}return response.ok?new Response(body,{headers:{"Content-Type":body.type}}):null}async function fillShelf({version,files,codes}){
const responses=await Promise.all(files.map(name=>fetched(name,version)));const[shelf,earlier]=await Promise.all([shelfOf(version),earlierPagesCacheName()].map(name=>caches.open(name)));for(const[index,
name]of files.entries()){const response=responses[index];if(response&&codes[name])await earlier.put(`${name}?rules=${codes[name]}`,response.clone());if(response)await shelf.put(name,response)}await shelf.
put(SEAL,new Response(version))}async function install(){const site=await latestSite();const wanted=shelfOf(site.version);try{if(!(await shelves()).includes(wanted))await fillShelf(site)}finally{const whole=await shelves();
const kept=[whole[0],whole.includes(wanted)?wanted:whole.at(-1)];for(const name of await everyShelf())if(!kept.includes(name))await caches.delete(name)}await worker.skipWaiting()}async function answer(request){
const rules=new URL(request.url).searchParams.get("rules");const earlier=rules&&await keptOn(earlierPagesCacheName(),request.url,`?rules=${rules}`);if(earlier)return earlier;const names=await shelves();
for(const name of names){const kept=await keptOn(name,request.url);if(kept)return kept}if(request.mode!=="navigate"||!names.length)return fetch(request);const found=await fetch(request).catch(()=>null);
return found&&found.status!==404?found:Response.redirect(siteAddress())}worker.oninstall=event=>event.waitUntil(install());worker.onactivate=event=>event.waitUntil(worker.clients.claim());worker.onfetch=
event=>{if(event.request.method==="GET")event.respondWith(answer(event.request))};})();
